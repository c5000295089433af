name: Fight to the Finish
languages: [de]
style: {font: Fira Sans, heading_font: Bungee, color: "#b5127a", banner: banner.svg}
also_needed: [a six-sided die]
icons: {ruling: {icon: quill, color: "#b5127a"}}
include: [board.yaml]

tables:
  # Attack, then defence, then what happens. The cards, the board and the rulebook all read this.
  outcomes:
    Physical Attack: {Throw Reversal: attacker hits, Guard: roles stay, Evade: roles swap}
    Throw: {Throw Reversal: defender hits, Guard: attacker hits, Evade: attacker hits}

  # How each outcome is shown, and how it is worded on the attacker's card and on the defender's.
  results:
    attacker hits:
      art: punch-blast
      color: "#ff7ab8"
      attacker: {verdict: Beats, text: You hit them.}
      defender: {verdict: Loses to, text: They hit you.}
    defender hits:
      art: shield-reflect
      color: "#22e4ff"
      attacker: {verdict: Loses to, text: They hit you.}
      defender: {verdict: Beats, text: You hit them.}
    roles swap:
      art: cycle
      color: "#ffe14a"
      attacker: {verdict: Loses to, text: No damage. Roles swap.}
      defender: {verdict: Beats, text: No damage. Roles swap.}
    roles stay:
      art: pause-button
      color: "#d5cdf0"
      attacker: {verdict: Loses to, text: No damage. Roles stay.}
      defender: {verdict: Beats, text: No damage. Roles stay.}

  numbers:
    hit_points: 3
    obstacle_turns: 3
    damage: 1          # this edition's ruling
    fewest_players: 2  # this edition's ruling
    stalling: 5        # this edition's ruling: so many attacks in a row without damage cost a hit point

  # This edition's variant. Each player starts `head_start` squares ahead of the one who plays before them.
  call_out: {head_start: 1, tries: 2}

  # `scene` picks the picture in action.svg; `shout` is its sound effect.
  moves:
    - {name: Physical Attack, role: attacker, art: punch, scene: punch, shout: POW!}
    - {name: Throw, role: attacker, art: grab, scene: throw, shout: HUP!}
    - {name: Throw Reversal, role: defender, art: anticlockwise-rotation, scene: reversal, shout: SLAM!}
    - {name: Guard, role: defender, art: shield, scene: guard, shout: THUD!}
    - {name: Evade, role: defender, art: dodging, scene: evade, shout: MISS!}

  # This edition's cast. They differ only in looks: fighters.svg draws them from these fields.
  fighters:
    - {name: Blaze, player: 1P, look: karate, pose: uppercut, bulk: 1, color: "#ff8a1f",
       skin: "#f6bd8e", top: "#fff6e6", legs: "#fff6e6", gloves: "#e8192c", boots: "#f6bd8e", trim: "#e8192c"}
    - {name: Viper, player: 2P, look: kickboxer, pose: kick, bulk: 0.8, color: "#5cf06a",
       skin: "#b9744a", top: "#22c55e", legs: "#0f8a58", gloves: "#ffe14a", boots: "#ffe14a", trim: "#ffe14a"}
    - {name: El Toro, player: 3P, look: wrestler, pose: flex, bulk: 1.4, color: "#c98bff",
       skin: "#dd9660", top: "#dd9660", legs: "#7b35e0", gloves: "#dd9660", boots: "#ffe14a", trim: "#ffe14a"}
    - {name: Volt, player: 4P, look: robot, pose: stance, bulk: 1.05, color: "#22e4ff",
       skin: "#c3d0e8", top: "#2f7bf5", legs: "#8b9cc4", gloves: "#ff2e93", boots: "#2f7bf5", trim: "#22e4ff"}

decks:
  actions:
    name: Action deck
    template: action.svg
    back: action-back.svg
    stock: opaque card stock
    expect: {total: 20, role: {attacker: 8, defender: 12}}
    cards:
      - each: {move: moves, fighter: fighters}
  buffs:
    name: Buff deck
    template: buff.svg
    back: buff-back.svg
    stock: opaque card stock
    expect: {total: 12, name: {Spiked Knuckle: 6, Kung Fu Grip: 6}}
    defaults:
      in_a_bout: "**While you hold this,** your {=boosts}s deal **{=damage}** damage."
      on_the_course: "**Or spend it** to {=verb} a **{=clears} obstacle** as you land on it. This card is then gone."
    cards:
      # `boosts` names an attack; `clears` is a kind of square.
      - {name: Spiked Knuckle, count: 6, boosts: Physical Attack, damage: 2, clears: physical, verb: break}
      - {name: Kung Fu Grip, count: 6, boosts: Throw, damage: 2, clears: throw, verb: move}

tokens:
  fighters:
    name: Stand-up fighters
    shape: standee
    size: 28x44mm
    template: standee.svg
    expect: {total: 4}
    items:
      - each: {fighter: fighters}
  hit_points:
    name: Hit point tokens
    shape: square
    size: 19mm
    template: counter.svg
    expect: {total: 6}
    items:
      - {name: Hit point, label: HP, art: hearts, color: "#ffe14a", tint: "#e8192c", count: 6}
  waiting:
    name: Waiting tokens
    shape: hex
    size: 20mm
    template: counter.svg
    expect: {total: 12}
    items:
      - {name: Waiting, label: WAIT, art: hourglass, color: "#22e4ff", tint: "#ffe14a", count: 12}
  # This edition's additions: one keeps a fighter's square during a bout, the other shows who attacks.
  markers:
    name: Place markers
    size: 22mm
    template: marker.svg
    expect: {total: 4}
    items:
      - each: {fighter: fighters}
  attacker:
    name: Attacker token
    size: 26mm
    template: counter.svg
    items:
      - {name: Attacker, label: ATTACK, art: fist, color: "#ff7ab8", tint: "#fff6e6"}

boxes:
  tuck:
    name: Card box
    holds: [actions, buffs]
    template: box.svg
    shows: [Spiked Knuckle, Throw Reversal, Physical Attack]

checks:
  - outcomes: outcomes
    rows_prefer: [attacker hits, roles stay, roles swap, defender hits]
    columns_prefer: [defender hits, roles swap, roles stay, attacker hits]
  - unavoidable: red
  - rule: game.boards.course.track.squares|selectattr("wait")|rejectattr("wait", "eq", tables.numbers.obstacle_turns)|list == []
    for: game
    message: an obstacle's `wait`, which `cardgen stats` reads, differs from the rules
  - {cells: [start, plain, red, physical, throw, finish], count: 60 or more}
  - {field: boosts, in: buffs, required: yes, one_of: outcomes}
  - {field: clears, in: buffs, required: yes, one_of: squares}
  - {supply: hit_points, need: 2 * tables.numbers.hit_points, for: two fighters in a bout}
  - {supply: waiting, need: tables.fighters|length * tables.numbers.obstacle_turns, for: everyone stuck at once}

accept:
  - code: dominated-action
    about: Guard by Evade
    reason: The designer's table stays the default; an optional rule gives Guard a job.
