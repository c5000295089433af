name: The Terror of Taflicus
style: {font: Fira Sans, heading_font: Anton, color: "#c42b1c", banner: banner.svg}
include: [pieces.yaml]
icons: {ruling: {icon: quill, color: "#c42b1c"}}
keywords:
  Atomic Acid: &ability {color: "#a02114"}
  Charge: *ability
  Fly: *ability
  Cannon: *ability
  Transport: *ability
  Incubate: *ability

# `figure` names a drawing in templates/figures.svg. Taglines and drawings are this edition's, and so is
# the Cannon's `reach`, in squares. balance.md says why it has one.
tables:
  units:
    - name: Monster
      side: Kaiju
      count: 1
      starts: 1
      ability: Atomic Acid
      # That the target is removed is this edition's ruling.
      text: After it moves, the Monster may target a piece in a clear orthogonal line. Remove that piece.
      figure: monster
      tagline: No fence can hold it!
    - name: Jeep
      side: Military
      count: 4
      starts: 4
      ability: Charge
      pushes: 1
      deploys: 1
      text: >-
        The Jeep may move onto the Monster or a vehicle and push it back {=pushes} square. Then remove the Jeep.
        You may deploy {=deploys} extra vehicle after your last move this turn.
      figure: jeep
      tagline: A one-way ride to glory!
    - name: Copter
      side: Military
      count: 4
      starts: 2
      ability: Fly
      text: The Copter may pass over other pieces as it moves. It must end on an empty square.
      figure: copter
      tagline: Out of the midnight sky!
    - name: Tank
      side: Military
      count: 4
      starts: 0
      ability: Cannon
      reach: 2
      pushes: 1
      text: >-
        After it moves, the Tank may push an enemy Monster or vehicle in a clear orthogonal line back {=pushes} square.
        The Cannon reaches {=reach} squares.
      figure: tank
      tagline: The city’s last hope!

  # The military can't deploy with more than `deploy_limit` vehicles on the board.
  # The draw after `quiet_turns` with no vehicle removed is this edition's ruling.
  turn: {kaiju_moves: 1, military_moves: 2, deploy_limit: 6, quiet_turns: 10}

  nesting: &nesting
    hatches_at: &hatches_at 10
    cracks_a_turn: 1
    incubation: 1

  # This edition's ready-made cities, for the usual game or for Nesting. balance.md says how they were chosen.
  # The rulebook's example is played in the first.
  cities:
    - name: Market Square
      for: the usual game
      pieces:
        building: [C2, D2, G2, B3, F3, B4, H6, D7, H7, C8, F8, G8]
        jeep: [B1, H2, B8, H9]
        copter: [I1, A9]
    - name: Docklands
      for: the usual game
      pieces:
        building: [C1, D1, E2, G2, B3, D3, F7, H7, C8, E8, F9, G9]
        jeep: [H1, H2, B8, B9]
        copter: [I1, A9]
    - name: Old Town
      for: the usual game
      pieces:
        building: [C2, G2, F3, H3, D4, F4, D6, F6, B7, D7, C8, G8]
        jeep: [B2, H2, B8, H8]
        copter: [A1, I9]
    - name: Parkside
      for: the usual game
      pieces:
        building: [F1, C2, D2, B3, H4, A5, I5, B6, H7, F8, G8, D9]
        jeep: [H1, H2, B8, B9]
        copter: [I1, A9]
    - name: Crossroads
      for: Nesting
      pieces:
        building: [C2, D2, F2, E3, H3, C4, G6, B7, E7, D8, F8, G8]
        jeep: [B1, B2, H8, H9]
        copter: [A1, I9]
    - name: High Street
      for: Nesting
      pieces:
        building: [C1, A3, F3, H3, B5, C5, G5, H5, B7, D7, I7, G9]
        jeep: [B2, I2, A8, H8]
        copter: [I1, A9]
    - name: Station Yard
      for: Nesting
      pieces:
        building: [C2, E2, A3, I3, D4, E4, E6, F6, A7, I7, E8, G8]
        jeep: [B1, H2, B8, H9]
        copter: [A1, I9]
    - name: Embankment
      for: Nesting
      pieces:
        building: [D1, G1, B3, H4, B5, D5, F5, H5, B6, H7, C9, F9]
        jeep: [B2, H2, B8, H8]
        copter: [I1, A9]

boards:
  city:
    name: City board
    template: city.svg
    grid:
      cell: 1.25in    # this edition's: the size of a BattleTech hex
      margin: 28mm    # room for the towers
      map: |
        X a . . . . . a X
        a a . . . . . a a
        . . . . . . . . .
        . . . . . . . . .
        . . . . M . . . .
        . . . . . . . . .
        . . . . . . . . .
        a a . . . . . a a
        X a . . . . . a X
      legend: {X: corner, a: approach, M: centre, ".": street}

decks:
  reference:    # this edition's, shaped like cinema lobby cards
    name: Reference cards
    size: 94x80mm
    template: unit-card.svg
    back: card-back.svg
    expect: {total: 5}
    cards:
      - {each: {unit: units}, count: 1}
      - name: Nesting
        <<: *nesting
        template: nesting-card.svg
        tagline: It is not alone!
        text: >-
          The Egg starts on the centre and can share a square with any piece.
          It gains {=cracks_a_turn} Crack Counter on each Kaiju turn.
        jeep_gains: "Transport (Jeep): An Egg on the Jeep’s square may move with it."
        monster_gains: "Incubate (Monster): Atomic Acid adds {=incubation} Crack Counter to the Egg instead of removing it."
        kaiju_wins: "**The Kaiju wins** only by hatching the Egg, at {=hatches_at}+ Crack Counters."
        military_wins: "**The military wins** as usual, or by getting the Egg to an edge."

# Flat tokens for every piece are this edition's.
tokens:
  units:
    name: Units
    shape: round
    size: 29mm
    template: piece.svg
    expect: {total: 13, side: {Kaiju: 1, Military: 12}}
    items:
      - each: {unit: units}
  buildings:
    name: Buildings
    shape: square
    size: 28mm
    template: piece.svg
    expect: {total: 12}
    items:
      - {name: Building, count: 12, figure: building}
  towers:       # this edition's
    name: Power line towers
    shape: square
    size: 22mm
    template: piece.svg
    expect: {total: 4}
    items:
      - {name: Tower, count: 4, figure: tower}
  nesting:      # small, so that the Egg can lie on another token
    name: Nesting tokens
    shape: round
    size: 18mm
    template: piece.svg
    expect: {total: 11}
    items:
      - {name: Egg, figure: egg}
      - {name: Crack Counter, count: *hatches_at, figure: crack}
  spares:       # announced by the designer, with no rules
    name: Spare pieces
    shape: round
    size: 29mm
    template: piece.svg
    expect: {total: 2}
    items:
      - {name: Missile Launcher, figure: launcher}
      - {name: Gravity Gun, figure: gravity}

boxes:
  tuck:
    holds: reference
    template: box.svg
    shows: [Nesting, Tank, Monster]

checks:
  - {cells: street, count: 64}                  # open to Buildings
  - {cells: [corner, approach], count: 16}      # open for deploying
  - symmetry: [quarter-turn, left-right]
  - supply: game.boards.city.grid.cells|selectattr("kind", "in", ["corner", "approach"])|list|length
    need: tables.units|selectattr("side", "eq", "Military")|sum(attribute="starts")
    for: the starting vehicles
  - {rule: starts <= count, in: units, severity: error, message: more start on the board than there are}
