# Every setting of 43055cf. This folder and its printed.json are kept as that release left them: never edit them.
Name: Everything
paper: letter
style: {font: Fira Sans Condensed, heading font: Cinzel, colour: "#356859", banner: title.svg}
include: [more.yaml]
rules: book.md
also_needed: [a die]
revision_marks: yes
x-shared: &shared {flavour: Shared words.}
icons:
  coin: {icon: two-coins, color: goldenrod}
  gem: gem.svg
  ":hp:": hearts
tables:
  sides: {Red: {color: firebrick, count: 2}, Blue: {color: steelblue, count: 2}}
  units: [{name: Scout, side: a, power: 1, cost: 1}, {name: Brute, side: b, power: 3, cost: 2}]
  flags: [{side: a, color: teal}, {side: b, color: plum}]
  beats: {Rock: [Scissors], Paper: [Rock], Scissors: [Paper]}
  fight: {Punch: {Guard: miss, Evade: hit}, Throw: {Guard: hit, Evade: miss}}
cards:
  - {name: Orb, id: orb, type: magic, cost: 2, text: "Gain 1 {gem}."}
decks:
  main:
    name: Main deck
    size: poker
    template: card.svg
    back: back.svg
    stock: linen card
    defaults: {type: item}
    hand: 3
    draw: 2
    expect: {total: 8 to 12, type: {money: 3}}
    costs:
      field: cost
      required: {type: item}
      min: 0
      max: 4
      allow: [X]
      denominations: [1, 2]
      money: worth
      modifiers: {full: 1}
    list: {orb: 2}
    cards:
      - {name: Penny, type: money, worth: 1, qty: 3, art: two-coins, text: "Worth 1 {coin}."}
      - {name: Axe, cost: 2, art: battle-axe, text: "Deal **2** :hp:.", needs: [Penny], notes: too strong?, <<: *shared}
      - {name: Rope, cost: X, text: Climb., notes: first print}
      - {name: Rope, cost: X, text: Climb., notes: second print}
      - {name: Map, cost: 1, template: plain.svg, back: none, rare: yes, steps: [north, east]}
      - {name: Cut, cost: 1, count: 0}
  events:
    size: mini landscape
    source: events.csv
    encoding: cp1250
    columns: {name: Nazwa, count: Ile}
  quests: {source: quests.xlsx, sheet: Quests}
  bare: [Ace, King]
boards:
  map:
    name: The map
    count: 1
    stock: board
    template: board.svg
    defaults: {color: olive}
    size: 100x100mm
    grid:
      cell: 20mm
      margin: 10mm
      at: [10, 10]
      map: |
        B . . B
        . C C .
        . C C .
        B . . B
      legend: {B: base, C: {kind: centre, span: yes}, ".": open, "#": rock}
      zones: {north: A1:D1}
  race:
    size: 240x60mm
    track:
      path: M 10 30 H 230
      width: 20mm
      min_length: 10mm
      die: [1, 2]
      squares: [start, {kind: plain, count: 3}, {kind: bog, count: 2, wait: 1}, finish]
  mat:
    size: 200x130mm
    items: [{each: {side: sides}, count: 1}]
    slots:
      hand: {fits: main, turned: yes, at: [5, 5], labels: [Deck]}
      score: {size: 14mm, at: [5, 80], count: 4, columns: 2, gap: 2}
    zones:
      bank: {at: [110, 5], size: 80x40mm}
tokens:
  units:
    name: Units
    shape: hexagon
    size: 22mm
    template: token.svg
    back: token.svg
    stock: chipboard
    defaults: {count: 2}
    expect: 4
    items:
      - {each: {unit: units, flag: flags}, match: side}
  heroes: {shape: standee, source: quests.xlsx, sheet: Heroes, columns: {name: Who}}
  chits: {shape: square, source: events.csv, encoding: cp1250, columns: {name: Nazwa, count: Ile}}
cutting:
  board: map
  colors: {sand: "#d9c58b"}
pieces:
  hut:
    name: Hut
    count: 2
    color: sand
    square: 40mm
    note: Paint the door.
    places: [A1 north]
    parts:
      walls:
        profile: "-15,0 15,0 15,20 -15,20"
        width: 24
        open: bottom
        tab: 3
        hinge: 3
        cutouts:
          - {on: sides, size: 3x3, shape: round, columns: 2, rows: 1, gap: 4, at: [0, 10]}
          - {on: front, outline: "-2,-2 2,-2 0,3"}
      shield: {path: "M0 0H8V8H0Z", height: 6, at: [0, 12, 1], pair: yes, glue: walls, color: red}
  tree:
    square: 60mm
    parts:
      trunk: {outline: "0,0 14,0 14,10 0,30", symmetric: yes, plies: 2}
      cross: {icon: plain-square, height: 20, plane: front, slot: trunk, from: below}
