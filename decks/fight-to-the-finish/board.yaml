# The original board is lost: all of this one is this edition's.
tables:
  # The special kinds of square.
  squares:
    red: {name: Red square, color: "#e8192c"}
    physical: {name: Physical obstacle, art: brick-wall, color: "#ffc21f", tint: "#e0602a"}
    throw: {name: Throw obstacle, art: barrel, color: "#2596f0", tint: "#ffe2b0"}

  # Stages are only scenery. Each tints the plain squares from `first` on, and has a sign `at` [x, y].
  stages:
    - {name: Neon Street, first: 1, color: "#ff7ab8", at: [12, 366]}
    - {name: Moon Docks, first: 11, color: "#5fd8ff", at: [402, 366]}
    - {name: Bamboo Falls, first: 22, color: "#7dee8a", at: [478, 243]}
    - {name: Cloud Temple, first: 29, color: "#d9b0ff", at: [402, 132]}
    - {name: Sunset Strip, first: 35, color: "#ffe14a", at: [478, 11]}
    - {name: Dragon Peak, first: 51, color: "#ffa24d", at: [84, 132]}

boards:
  course:
    name: Course board
    size: 555x480mm
    template: course.svg
    track:
      width: 32mm
      die: d6
      path: >-
        M 12 450 H 185 C 230 450 225 402 277.5 402 C 330 402 325 450 370 450
        H 490 A 36 36 0 0 0 526 414 V 381 A 36 36 0 0 0 490 345
        H 456 A 36 36 0 0 1 420 309 V 251 A 36 36 0 0 1 456 215
        H 490 A 36 36 0 0 0 526 179 V 146 A 36 36 0 0 0 490 110
        H 65 A 36 36 0 0 0 29 146 V 179 A 36 36 0 0 0 65 215
        H 99 A 36 36 0 0 1 135 251 V 307 A 36 36 0 0 1 99 343 H 12
      squares:
        - start
        - {kind: plain, count: 3}
        - red
        - {kind: plain, count: 2}
        - &physical {kind: physical, wait: 3}
        - {kind: plain, count: 2}
        - red
        - {kind: plain, count: 3}
        - &throw {kind: throw, wait: 3}
        - plain
        - red
        - {kind: plain, count: 4}
        - red
        - plain
        - *physical
        - {kind: plain, count: 3}
        - red
        - {kind: plain, count: 2}
        - *throw
        - plain
        - red
        - {kind: plain, count: 2}
        - *physical
        - {kind: plain, count: 3}
        - {kind: red, count: 6}  # the Gauntlet: no roll of the die can jump it
        - {kind: plain, count: 3}
        - *throw
        - {kind: plain, count: 2}
        - red
        - {kind: plain, count: 2}
        - *physical
        - plain
        - red
        - {kind: plain, count: 2}
        - *throw
        - red
        - {kind: plain, count: 2}
        - finish
    slots:
      ring: {size: 181x92mm, at: [187, 146]}  # a slot, so that no seam between pages crosses it
      buffs: {fits: buffs, at: [303.5, 277], labels: [Buff deck]}
      left_health: {fits: hit_points, at: [191, 251], count: 3, gap: 1}
      right_health: {fits: hit_points, at: [299, 251], count: 3, gap: 1}
    zones:
      arena: {at: [160, 136], size: 235x238mm}
      outcomes: {at: [186, 277], size: 113x91mm}
