# The stand-up pieces; docs/cutting.md has the format. Lengths are in millimetres: x forwards, y to the left, z up.
# Parts are listed in the order of assembly. `places` pose a game of Nesting for the cover of assembly.pdf.
cutting:
  board: city
  colors: {green: "#4aa63f", olive: "#7b8439", grey: "#aab0b5", yellow: "#f9c722"}

pieces:
  monster:
    color: green
    skin: skin-monster.svg
    places: [E5 west]
    note: Last, bend its hands and horns outwards.
    parts:
      body: {profile: "-4,11 6,11 9.5,19 9.5,36 6,50 -1,50 -4,26", width: 13, open: bottom, tab: 4, tabs: [5, 7]}
      # The crest and the tail each have a tongue, which goes into a slit in the back.
      crest:
        outline: >-
          1,32 2.5,44 -1.95,44 -1.2,50 -3.2,52 -3.4,58 -5.4,62 -6.4,60.2 -10.4,62.4 -9,58.6 -10.8,57.6 -5.8,53.4
          -10.4,55.2 -10.4,53.2 -15.4,52.6 -12,49.8 -13.2,47.8 -5.4,46.6 -11.4,45.6 -10.8,43.8 -15,41.4 -10.8,40
          -11.2,38 -5.6,38.6 -9.4,34.6 -6.4,33.2 -7.6,29.8 -3.9,28.4 -3.45,32
        plies: 2
        color: yellow
        slot: body
      tail:
        path: >-
          M2-14V-21H-4.2C-6-19-8.6-15.5-9.4-18.5C-10.2-22-6-30-13.6-35C-13-32.6-13.2-31-13.2-29.4L-15.7-27.4-13.5-25.4
          -15.7-22.4-13.7-20.4-15.7-16.6-13.6-15-15.2-10.6-12.4-10-12.6-5.6-9.8-6.6C-8-5.6-5.6-6-4.2-8V-14Z
        plies: 2
        at: [-6.85, 0, 5.6]
        slot: body
      belly:
        outline: "0,19.3 3.5,19.3 5.8,23 5.8,32 4,35.7 0,35.7"
        symmetric: yes
        plane: front
        color: yellow
        at: [9.7, 0, 0]
        cutouts: [{size: 6.4x1.6, rows: 3, gap: 2.4}]
        glue: body
      arm:
        outline: >-
          -0.6,44 1.4,36.6 4.6,34 10.4,36.8 14,34.6 13,38.4 15.7,40.2 12.8,41.8 14.6,45.6 10.6,43.6 9.2,41.6 6,40.6
          4.8,46 1.8,47.4
        at: [0, 6.75, 0]
        pair: yes
        glue: body
      head: {profile: "-1,50 13,50 13.6,53.5 4.5,58 15.3,63 15.3,66.8 3,68.5 -2.6,61", width: 10, tab: 4, tabs: [1, 6], glue: body}
      # Yellow under green: it shows as the teeth, and through the eye.
      row of teeth:
        outline: >-
          0,52 13,51 13.6,53.5 13.2,57.2 11.2,54.8 10.4,57.6 8.6,56 4.6,58 7.4,59.4 8.6,57.9 9.8,60.4 11.6,58.4 12.6,61.6 15,59.2 15.3,63
          14,66 3,67.6 -1,61
        color: yellow
        at: [0, 5.2, 0]
        pair: yes
        glue: head
      face:
        outline: >-
          -1,50 13,50 13.6,53.5 3.4,58 15.3,63 15.3,67.8 12.6,67 9.6,67.6 8.4,69.4 4,69 -1.6,72 -0.4,67.2 -4.6,66.4 -2.4,62.6 -3,57 -1.4,55.6
        at: [0, 5.45, 0]
        cutouts: [{outline: "2.8,66.4 8.2,64.2 6,62.8 3.6,63.4"}]
        pair: yes
        glue: row of teeth
      set of fangs:
        outline: "0,60.6 1.7,62.6 3.8,59.2 5,62.6 5,64.8 0,64.8"
        symmetric: yes
        plane: front
        color: yellow
        at: [15.5, 0, 0]
        glue: head
      leg:
        profile: "-4,0 11.5,0 10,4 4.5,6.5 10,19 5,29 -2,28 -5.5,19 -2,8"
        width: 7
        tab: 4
        tabs: [1, 5]
        at: [0, 10, 0]
        pair: yes
        glue: body
      # One plate under both feet gives them claws, and stops the legs from splaying.
      footplate:
        outline: >-
          -7.5,10 -4,6.5 -4,-6.5 -7.5,-10 -4,-13.5 7,-13.5 10,-15 14.7,-15.6 11.8,-11.7 15.7,-10 11.8,-8.3 14.7,-4.4
          10,-5 7,-6.5 0,-6.5 0,6.5 7,6.5 10,5 14.7,4.4 11.8,8.3 15.7,10 11.8,11.7 14.7,15.6 10,15 7,13.5 -4,13.5
        plane: top
        color: yellow
        at: [0, 0, -0.1]
        glue: leg

  # A vehicle has six glue joints at most, on tabs 4 mm deep. Its other parts lock on with tongues.
  jeep:
    count: 4
    color: olive
    skin: skin-army.svg
    places: [C5 east, G7 west]
    note: Let it dry on its wheels.
    parts:
      body:
        profile: "-13,3 13,3 13,11 2,11 2,7 -7,7 -7,10 -13,10"
        width: 15
        open: bottom
        hinge: 3
        tab: 4
        tabs: [2, 8]
        cutouts: [{on: 2, size: 2.8, shape: round, columns: 2, gap: 4.8, at: [0, 1]}]
      windscreen:
        outline: "0,7 3.6,7 4.5,8 4.5,11.15 7.5,11.15 7.5,18 6.5,19 0,19"
        symmetric: yes
        plane: front
        at: [4.2, 0, 0]
        cutouts: [{size: 10.6x3.6, at: [0, 15.1]}]
        lock: body
      pair of wheels:
        path: M-3.7-4.2A4.3 4.3 0 1 1-4.4-6.6H4.4A4.3 4.3 0 1 1 3.7-4.2Z
        color: grey
        at: [0, 7.75, 0]
        cutouts: [{size: 3, shape: round, columns: 2, gap: 13}]
        pair: yes
        glue: body

  copter:
    count: 4
    color: olive
    skin: skin-army.svg
    places: [B7 east, F3 south-west]
    parts:
      cabin:
        profile: "-3,5 12,5 15,8.5 9,16 -3,16"
        side: "-3,5 -1,5 -1,2.2 -4,2.2 -4,0 13,0 15.4,2.4 13.8,3.8 12.2,2.2 10.4,2.2 10.4,5 12,5 15,8.5 9,16 -3,16"
        width: 12
        open: bottom
        hinge: 4
        tab: 4
        tabs: [3, 5]
        cutouts:
          - {outline: "2,9 8,9 5.4,13.6 2,13.6"}
          - {outline: "1.6,2.2 7.8,2.2 7.8,5 1.6,5"}
          - {on: 3, size: 7.6x5.4}
      tail boom:
        outline: "1.5,10 1.5,13.5 -3.15,13.5 -3.15,14.5 -11,13.6 -13,19 -15.8,19 -14.6,12.6 -15.6,8.6 -13.2,8.6 -11.6,11 -3.15,9 -3.15,10"
        plies: 2
        lock: cabin
      engine:
        profile: "-2,0 8,0 6.5,4 -0.5,4"
        side: "-2,0 0,0 0,-3.4 0.8,-4.2 5.2,-4.2 6,-3.4 6,0 8,0 6.5,4 -0.5,4"
        width: 6.5
        open: bottom
        hinge: 3
        tabs: none
        at: [0, 0, 16.15]
        lock: cabin
      rotor:
        outline: "0,2.6 9.4,12 12,9.4 2.6,0 12,-9.4 9.4,-12 0,-2.6"
        symmetric: yes
        plane: top
        color: grey
        at: [3, 0, 20.4]
        glue: engine

  tank:
    count: 4
    color: olive
    skin: skin-army.svg
    places: [G5 west, E8 east, C8 north-east]
    parts:
      hull:
        profile: "-14,2 11,2 12,5.5 6,10 -14,10"
        width: 19
        open: [1, 2]
        hinge: 4
        tab: 4
        tabs: [5]
      turret:
        profile: "-9,0 4,0 3,7 -8,7"
        side: "-9,0 -6.5,0 -6.5,-3.4 -5.7,-4.2 0.7,-4.2 1.5,-3.4 1.5,0 4,0 3,7 -8,7"
        width: 12
        open: bottom
        hinge: 3
        tab: 4
        tabs: [2]
        at: [-1, 0, 10.15]
        lock: hull
      # The gun threads through both ends of the turret, which keeps it level and holds the back flap shut.
      gun:
        outline: >-
          -13.6,-1 -12.8,-1.8 2.7,-1.8 2.7,-3.2 5,-3.2 6,-1.4 12.5,-1.4 12.5,-2.1 16,-2.1
          16,2.1 12.5,2.1 12.5,1.4 6,1.4 5,3.2 2.7,3.2 2.7,1.8 -12.8,1.8 -13.6,1
        plane: top
        at: [0, 0, 14]
        lock: turret
      track:
        path: M-10.5 0H10.5C16 0 16-8 10.5-8H-10.5C-16-8-16 0-10.5 0Z
        color: grey
        at: [-1, 9.75, 0]
        cutouts: [{size: 3, shape: round, columns: 5, gap: 2.1}]
        pair: yes
        glue: hull

  # Buildings have no floor, so that a finger can press their tabs from inside.
  building-skyscraper:
    name: Skyscraper
    count: 3
    color: grey
    skin: skin-city.svg
    places: [C2, G1, A4]
    parts:
      walls:
        profile: "-12,0 12,0 12,32 7,32 7,44 0,50 -7,44 -7,32 -12,32"
        width: 20
        open: bottom
        hinge: 2
        tab: 4
        tabs: [4, 7, 9]
        cutouts:
          - {on: sides, size: 3x6, columns: 3, rows: 3, at: [0, 16]}
          - {on: sides, size: 3x8, at: [0, 38.5]}
          - {on: [2, 9], size: 3x6, columns: 3, rows: 3}
          - {on: [4, 7], size: 3x6, columns: 3}

  building-offices:
    name: Office Block
    count: 3
    color: grey
    skin: skin-city.svg
    places: [B3, H3 west, I4]
    parts:
      walls:
        profile: "-13,0 13,0 13,18 3,18 3,35 -13,35"
        width: 22
        open: bottom
        hinge: 6
        tab: 4
        tabs: [2, 4]
        cutouts:
          - {on: sides, size: 7x3, columns: 2, rows: 2, gap: 3, at: [0, 9.5]}
          - {on: sides, size: 8x3, rows: 2, gap: 3, at: [-6, 25.5]}
          - {on: [2, 4], size: 7x3, columns: 2, rows: 2, gap: 3}
          - {on: back, size: 7x3, columns: 2, rows: 5, gap: 3}

  building-factory:
    name: Factory
    count: 3
    color: grey
    skin: skin-city.svg
    places: [A6, H6, D9]
    parts:
      walls:
        profile: "-13.5,0 13.5,0 13.5,20 4.5,14 4.5,20 -4.5,14 -4.5,20 -13.5,14"
        width: 22
        open: bottom
        hinge: 2
        tab: 4
        tabs: [5, 8]
        cutouts:
          - {on: sides, size: 4x6, columns: 3, at: [0, 7]}
          - {on: front, size: 4x4, columns: 3, rows: 2}
          - {on: [4, 6], size: 7x2, columns: 2}
      chimney: {outline: "-3,9.8 3,9.8 2,27 2.8,27 2.8,29.5 -2.8,29.5 -2.8,27 -2,27", plane: front, at: [-13.75, 6, 0], glue: walls}

  building-house:
    name: Town House
    count: 3
    color: grey
    skin: skin-city.svg
    places: [D1 south, F1, G9 south]
    parts:
      walls:
        profile: "-11,0 11,0 11,18 0,28 -11,18"
        width: 24
        open: bottom
        hinge: 2
        tab: 4
        tabs: [4, 5]
        cutouts:
          - {on: sides, size: 4x4.4, columns: 2, rows: 2, gap: 3, at: [0, 9.5]}
          - {on: sides, size: 4, shape: round, at: [0, 19.6]}
          - {on: [front, back], size: 3.4x4.4, columns: 3, rows: 2, gap: 2.4}

  tower:
    name: Power Line Tower
    count: 4
    color: yellow
    skin: skin-city.svg
    square: 24mm
    places: [14 14, 327.75 14, 14 327.75, 327.75 327.75]
    parts:
      pylon:
        outline: >-
          0,4 3,4 8,0 11.5,0 5.1,30 9.3,30 9.3,27.5 11.5,27.5 11.5,32 4.8,35 4.6,40 7.8,40 7.8,37.5 10,37.5 10,42 3.6,45 0,52
        symmetric: yes
        plies: 2
        cutouts:
          - &lattice-1 {outline: "2.5,6.3 7.9,6.3 2.5,11.5"}
          - &lattice-2 {outline: "-2.5,6.3 -7.9,6.3 -2.5,11.5"}
          - &lattice-3 {outline: "7,10.3 5.5,17.4 2.5,14.6"}
          - &lattice-4 {outline: "-7,10.3 -5.5,17.4 -2.5,14.6"}
          - {outline: "-4.4,22.5 4.4,22.5 0,28"}
          - {outline: "0,31 3,33.5 0,36.5 -3,33.5"}
          - {outline: "0,39 2.6,41.5 0,45 -2.6,41.5"}
      brace:
        outline: "0,4 3,4 8,0 11.5,0 7.2,20 0,20"
        symmetric: yes
        plane: front
        plies: 2
        cutouts: [*lattice-1, *lattice-2, *lattice-3, *lattice-4]
        slot: pylon
        from: below

  egg:
    color: yellow
    skin: skin-monster.svg
    places: [D6]
    note: On a shared square, use its flat token.
    parts:
      first half: &shell
        path: M-5 0Q-8.2-2.6-8.2-7.5C-8.2-14-4-21 0-21S8.2-14 8.2-7.5Q8.2-2.6 5 0Z
        plies: 2
        cutouts:
          - {size: 2.4, shape: round, at: [4, 9]}
          - {size: 2, shape: round, at: [-3.8, 5.4]}
      second half: {<<: *shell, plane: front, slot: first half, from: above}

  crack:
    name: Crack Counter
    count: 10
    color: yellow
    skin: skin-monster.svg
    places: [161 334, 179 334, 170 321]
    parts:
      counter: {outline: "-9,-3 -5,5 -1.5,2 2,7 5,2.5 9,4 5,-5 1.5,-2 -2,-7 -5,-2", plane: top, plies: 2}

  # The two spares have no rules, so they are not in the picture.
  missile-launcher:
    color: olive
    skin: skin-army.svg
    parts:
      lorry:
        profile: "-14,3 14,3 14,10 12,15 6,15 6,9.5 -14,9.5"
        width: 15
        open: bottom
        hinge: 4
        tab: 4
        tabs: [2, 7]
        cutouts: [{on: 3, size: 10x2.8}]
      rack of missiles:
        profile: "-8,9.65 2,9.65 2,21 -8,16"
        side: >-
          -8,9.65 -6.5,9.65 -6.5,6.3 -5.7,5.5 -0.3,5.5 0.5,6.3 0.5,9.65 2,9.65 2,17 9.6,20.8 13.6,25 7.9,23.95 2,21 -8,16
          -9,15.5 -12.6,16.4 -14.6,15.2 -11.6,12.6 -11.4,9.8 -9.4,10.6 -8,12
        width: 9
        open: [1, 2, 4]
        tabs: none
        color: yellow
        lock: lorry
      set of wheels:
        path: M-9.5-7.6A3.8 3.8 0 1 0-5.9-2.6A3.8 3.8 0 0 0 1.5-3.8H5.7A3.8 3.8 0 1 0 9.5-7.6Z
        color: grey
        at: [0, 7.75, 0]
        pair: yes
        glue: lorry

  gravity-gun:
    color: olive
    skin: skin-army.svg
    parts:
      base: {profile: "-13,0 9,0 6,7 -10,7", width: 20, open: bottom, hinge: 3, tab: 4, tabs: [2, 4]}
      housing:
        profile: "-9,0 1,0 1,15 -9,15"
        side: "-9,0 -7,0 -7,-3.4 -6.2,-4.2 -1.8,-4.2 -1,-3.4 -1,0 1,0 1,15 -9,15"
        width: 11
        open: bottom
        hinge: 3
        tab: 4
        tabs: [2]
        at: [0, 0, 7.15]
        lock: base
      barrel:
        outline: "-13,14.3 -12.2,13.5 1.15,13.5 1.15,12.5 2.5,12.5 3,13.5 11,13.5 13,11 18,13 14.5,14.6 14.5,17.4 18,19 13,21 11,18.5 3,18.5 2.5,19.5 1.15,19.5 1.15,18.5 -12.2,18.5 -13,17.7"
        lock: housing
      large coil: &coil
        path: M-7 0A7 7 0 0 0 7 0A7 7 0 0 0-7 0Z
        plane: front
        color: yellow
        at: [5.2, 0, 9]
        slot: barrel
        from: above
      small coil: {<<: *coil, height: 10, at: [8.7, 0, 11]}
