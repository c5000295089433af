name: Salt Roads
keywords: {Guard: {color: teal, icon: shield, reminder: Hit it first.}, Poison: "Lose {n} life."}
decks:
  main:
    cards:
      - {name: Caravan, type: Trade, power: 2, count: 3, text: "{Poison {=power}} <u>and</u> {card: Oasis}"}
      - {name: Oasis, type: Place, text: "- Guard\n- <color red>Rest</color>"}
boards:
  hexes: {grid: {shape: hex, cell: 26mm, radius: 1, legend: {0: oasis, A2: camp}}}
  drawn: {grid: {shape: flat hex, cell: 20mm, labels: no, map: [a b a, b b b], legend: {a: port, b: sea}}}
  roads:
    size: 120x80mm
    network:
      route_width: 4mm
      places: {Gao: {at: [20, 40], kind: city, size: 12}, Kano: [100, 40]}
      routes: [{between: [Gao, Kano], length: 3, color: crimson, label: toll}, Gao - Kano]
  score: {pad: {rows: [Salt, Total], columns: 4}}
tokens:
  arrows: {outline: "0,8 18,8 18,0 34,14 18,28 18,20 0,20", size: 34mm, items: [Go]}
dice:
  weather: {count: 1, size: 20mm, sticker: 13mm, faces: [{name: Sun, count: 5}, Rain]}
dividers:
  types: {fits: main, tabs: 3, tab: 9mm}
boxes:
  main: {holds: main, stack: 12mm, count: 1}
  game: {holds: all, depth: 40mm}
checks:
  - {symmetry: left-right, board: drawn}
  - {reachable: all, from: Gao, board: roads}
