# How things are drawn. All of it is this edition's.
tables:
  # A frame for each type and each Extra Eater form. `window` is the shape of the picture's edge, and `note`
  # goes at the foot.
  frames:
    Eater: {color: "#b8691f", window: teeth, emblem: fangs}
    Monster: {color: "#646b70", window: battlements, emblem: triple-claws}
    Food: {color: "#7f9c35", window: scallops, emblem: knife-fork}
    Magic: {color: "#17807f", window: arch, emblem: magic-swirl, note: Activate in your Prepare step.}
    Enhancer: {color: "#3b64a8", window: shield, emblem: upgrade, note: Stays in its rear slot while attached.}
    Trap: {color: "#96285c", window: spikes, emblem: wolf-trap, note: Activate after the turn you set it.}
    fusion: {color: "#65409e", window: teeth, emblem: triorb}
    sacrifice: {color: "#8c1616", window: teeth, emblem: fire-bowl}

  # A creature's Attribute is the hour at which it feeds, and paints its sky.
  attributes:
    Dawn: {emblem: sunrise, high: "#7f9fd0", low: "#ffd9b8", orb: "#fff6dc", orb_y: 31}
    Noon: {emblem: sun, high: "#3f9bd6", low: "#e4f4ee", orb: "#fff3a8", orb_y: 22}
    Dusk: {emblem: evil-bat, high: "#4d2160", low: "#ff9a3d", orb: "#ffd571", orb_y: 30}
    Night: {emblem: moon, high: "#0e1440", low: "#4a64a8", orb: "#eef0ff", orb_y: 22}

  # Its subtype paints the land: a skyline, a colour, and what stands on it.
  lands:
    Fighter: {skyline: hills, color: "#a08445", scenery: guarded-tower}
    Beast: {skyline: hills, color: "#58813a", scenery: pine-tree}
    Sorcerer: {skyline: peaks, color: "#64498f", scenery: evil-tower}
    Fiend: {skyline: peaks, color: "#7c2633", scenery: dead-wood}
    Pyro: {skyline: peaks, color: "#a53d18", scenery: flame}
    Plant: {skyline: hills, color: "#2f7a48", scenery: mushrooms}
    Aquatic: {skyline: waves, color: "#1d7396", scenery: coral}
    Flying: {skyline: clouds, color: "#b4c6e2", scenery: fluffy-cloud}
    Thunder: {skyline: clouds, color: "#595c86", scenery: electric}
    Machine: {skyline: roofs, color: "#77685c", scenery: cog}
    Dragon: {skyline: peaks, color: "#70483a", scenery: dinosaur-bones}
    Glacial: {skyline: peaks, color: "#a3d2e6", scenery: pine-tree}
    Undead: {skyline: hills, color: "#4c5648", scenery: tombstone}
    Divine: {skyline: clouds, color: "#efd9a0", scenery: ancient-columns}

icons:
  # Marks this edition's rulings in the rulebook.
  ruling: {icon: quill, color: "#a8321e"}
  # Emblems for the starters, subtypes and foods, as in {beast}.
  fang: flame
  briar: oak-leaf
  fighter: crossed-swords
  beast: paw-print
  sorcerer: pointy-hat
  fiend: devil-mask
  pyro: small-fire
  plant: sprout
  aquatic: big-wave
  flying: feather
  thunder: electric
  machine: cog
  dragon: dragon-head
  glacial: snowflake-2
  undead: skull-crossed-bones
  divine: angel-outfit
  sweets: cupcake
  veggies: carrot
  liquid: water-drop
  fruit: shiny-apple
  alcohol: beer-stein
  inorganic: stone-block
