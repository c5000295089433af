# Alien Hunter, by Harry Leung, with Terry, Aldwin and Philip.
# The design remains theirs. "Added" marks what this edition supplies, as is all art and flavour text.
name: Alien Hunter
include: [map.yaml]

style: {font: Fira Sans, heading_font: Black Ops One, color: "#17566b", banner: banner.svg}

icons:
  resource: {icon: crystal-growth, color: "#2a9d5c"}
  strength: art/strength.svg
  speed: art/speed.svg
  ruling: {icon: quill, color: "#17566b"}

tables:
  rules:
    authors: Harry Leung, with Terry, Aldwin and Philip
    start: 10         # resources at set-up
    base_income: 3

  # Whose units each role deals extra damage to.
  prey: {Human: Slayer, Slayer: Alien, Alien: Human}
  # Added: how much extra damage that is. balance.md says how these were chosen.
  bonus: {Human: 4, Slayer: 5, Alien: 5}

  # `art` is a drawing in art/. `sky` and `scene` (dunes, peaks, air or hive) set the landscape on its card.
  units:
    - {name: ScoutBike, side: human, cost: 3, strength: 3, speed: 3,
       art: scoutbike.svg, scene: dunes, sky: "#e8923a", flavor: Plants the flag before the dust has settled.}
    - {name: Buggy, side: human, cost: 4, strength: 4, speed: 2,
       art: buggy.svg, scene: dunes, sky: "#3aa6b9", flavor: "Four wheels, one gun and no doors."}
    - {name: Infantry, side: human, cost: 5, strength: 5, speed: 2,
       art: infantry.svg, scene: peaks, sky: "#d9673b", flavor: Someone has to stand on it.}
    - {name: Scout Airship, side: human, cost: 7, strength: 7, speed: 3,
       art: scout-airship.svg, scene: air, sky: "#3d8fd6", flavor: Its shadow is the only warning.}
    - {name: Hover Tank, side: human, cost: 8, strength: 8, speed: 2,
       art: hover-tank.svg, scene: dunes, sky: "#6a6fd1", flavor: It leaves no tracks and few witnesses.}
    - {name: Heavy Tank, side: human, cost: 10, strength: 10, speed: 1,
       art: heavy-tank.svg, scene: peaks, sky: "#c9472f", flavor: The front line is wherever it parks.}
    - {name: Helicopter, side: human, cost: 13, strength: 12, speed: 2,
       art: helicopter.svg, scene: air, sky: "#e3a02f", flavor: "Low through the canyons, out of the sun."}
    - {name: Heavy Air Gunship, side: human, cost: 16, strength: 12, speed: 1,
       art: heavy-air-gunship.svg, scene: air, sky: "#b8486a", flavor: A fortress that was talked into flying.}
    - {name: Alien Lv1, side: alien, cost: 3, strength: 3, speed: 4,
       art: alien-1.svg, scene: hive, sky: "#2fa392", flavor: It hatched while the crater was still hot.}
    - {name: Alien Lv2, side: alien, cost: 6, strength: 5, speed: 3,
       art: alien-2.svg, scene: hive, sky: "#5f63c9", flavor: It has learnt the land.}
    - {name: Alien Lv3, side: alien, cost: 10, strength: 7, speed: 2,
       art: alien-3.svg, scene: hive, sky: "#9a4cc2", flavor: It has learnt to walk like us.}
    - {name: Alien Lv4, side: alien, cost: 13, strength: 11, speed: 1,
       art: alien-4.svg, scene: hive, sky: "#c93f78", flavor: It has nothing left to learn.}

  # Added: the armies' names, colours and emblems, and `count`, their counters of each unit.
  armies:
    - {name: Cobalt Human, role: Human, side: human, count: 3, color: "#2f76dc", emblem: allied-star,
       portrait: samus-helmet, motto: We were here first.}
    - {name: Amber Human, role: Human, side: human, count: 3, color: "#ffc53d", emblem: eagle-emblem,
       portrait: robot-helmet, motto: We will be here last.}
    - {name: Slayer, role: Slayer, side: human, count: 3, color: "#ad1a2e", emblem: death-skull,
       portrait: gas-mask, motto: "If it fell from the sky, it is ours to hunt."}
    - {name: Alien, role: Alien, side: alien, count: 5, color: "#5fbf35", emblem: alien-bug,
       portrait: cracked-alien-skull, motto: Your world. Your shape. Ours.}

decks:
  roles:
    name: Roles
    size: tarot
    template: role.svg
    back: card-back.svg
    defaults: {back_title: Role, back_art: alien-skull}
    expect: {total: 4, role: {Human: 2, Slayer: 1, Alien: 1}}
    cards:
      - {each: {army: armies}, count: 1}

  units:              # Added
    name: Units
    template: unit.svg
    back: card-back.svg
    defaults: {back_title: Unit file, back_art: battle-tank}
    expect: {total: 12, side: {human: 8, alien: 4}}
    costs: {min: 3, max: 16}
    cards:
      - each: {unit: units}

  prices:             # Added
    name: Price lists
    size: tarot
    template: price-list.svg
    back: turn-summary.svg
    expect: {total: 4}
    cards:
      - {each: {army: armies}, count: 1}

# Added: every token. A counter and a territory marker together are as deep as a block of the map.
tokens:
  counters:
    name: Unit counters
    stock: thick card
    shape: square
    size: 28x19mm
    template: counter.svg
    expect: {total: 92, side: {human: 72, alien: 20}}
    items:
      - each: {unit: units, army: armies}
        match: side

  territory:
    name: Territory markers
    stock: thick card
    shape: square
    size: 11mm
    template: territory.svg
    expect: {total: 100}
    items:
      - {each: {army: armies}, count: 25}   # one for each resource block, and one for the centre

  resources:
    name: Resource tokens
    stock: thick card
    shape: square
    size: 17mm
    template: resource.svg
    items:
      - {name: One, value: 1, color: "#d9f7c9", count: 20}
      - {name: Five, value: 5, color: "#5fc9ab", count: 10}
      - {name: Ten, value: 10, color: "#0f4f38", count: 20}

  round:
    name: Round marker
    stock: thick card
    shape: round
    size: 15mm
    template: round-marker.svg
    items:
      - {name: Round marker}

boxes:                # Added
  tuck:
    name: Card box
    holds: [roles, units, prices]
    template: box.svg
    shows: [Alien Lv4, Heavy Tank, Slayer]

checks:
  - {field: [cost, strength, speed], in: units, required: yes, type: whole, min: 1}
  - {field: side, in: [units, armies], required: yes, one_of: [human, alien]}
  - {dominance: units, within: side, higher: [strength, speed], lower: cost}
  - symmetry: [quarter-turn, left-right]
  - {reachable: [resource, centre], from: base, blocked: rock}
  - {equidistant: base, to: centre, blocked: rock}
  - {cells: base, count: 4}
  - {cells: centre, count: 1}
  - rule: count >= game.boards.map.grid.cells|selectattr("income")|list|length
    in: territory
    severity: error
    message: too few markers to hold the whole map
  - nouns: [unit, round]

accept:
  - code: dominated
    about: Heavy Air Gunship by Helicopter
    reason: The designers' costs and stats are kept exactly.
