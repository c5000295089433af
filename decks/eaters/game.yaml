# Eaters: a duel between creatures that must be fed. The original has no title and no card list.
name: Eaters
also_needed: [a coin]
include: [cards.yaml, keywords.yaml, look.yaml, checks.yaml]
style: {font: Alegreya, heading_font: Cinzel, color: "#7d2a1c", banner: banner.svg}

tables:
  rules:
    hp: 4500
    hand: 5
    draw: 1
    advantage_bonus: 200
    main_least: 20
    main_most: 30
    extra: 5
    kitchen: 5
    fusion_least: 2
    sacrifice_least: 3
    front_slots: &front 3
    rear_slots: &rear 3
    feeding_time_from: 3    # this edition's: the first of your turns in which a hungry Eater earns a free Forage

  # Level: the tributes that a normal summon takes.
  tributes: {1: 0, 2: 1, 3: 2, 4: never}

  # APT: the turns that an Eater stays unfed.
  turns: {1: 5, 2: 4, 3: 3, 4: 2}

  # This edition's stat budget: so much for a creature's level, more for each point of APT, and less for an ability.
  budget:
    level: {1: 2000, 2: 2800, 3: 3300, 4: 4000}
    apt: 100
    ability: -200

  # Subtype: those that it has the advantage over.
  advantage:
    Fighter: [Beast, Dragon]
    Beast: [Plant, Undead]
    Sorcerer: [Fiend, Undead]
    Fiend: [Fighter, Undead]
    Pyro: [Plant, Glacial]
    # This edition reads the designer's "Zombie" as Undead.
    Plant: [Aquatic, Undead]
    Aquatic: [Pyro, Machine]
    Flying: [Plant, Aquatic]
    Thunder: [Aquatic, Glacial]
    Machine: [Fighter, Plant]
    Dragon: [Flying, Beast]
    Glacial: [Aquatic, Pyro]
    Undead: [Fighter, Beast]
    Divine: [Dragon, Fiend]

  # Food: the subtypes that it feeds.
  diet:
    Meat: [Fighter, Beast, Fiend, Dragon, Flying, Aquatic, Glacial, Undead]
    Sweets: [Sorcerer, Fiend]
    Veggies: [Fighter, Beast, Aquatic, Flying]
    Liquid: [Fighter, Beast, Sorcerer, Plant, Glacial]
    Fruit: [Flying, Thunder, Fiend]
    Alcohol: [Fighter, Sorcerer, Fiend, Pyro, Undead]
    Inorganic: [Plant, Machine, Thunder, Pyro]

  # For the reference card and the rulebook. This edition adds the "equal" results, and losing to a higher attack.
  battle:
    attack:
      higher: The target is destroyed. Its owner loses the difference in HP.
      equal: Both are destroyed.
      lower: Your attacker is destroyed. You lose the difference in HP.
    defence:
      higher: The target is destroyed. Its owner loses no HP.
      equal: Nothing happens.
      lower: You lose the difference in HP. Your attacker survives.

  # This edition's order of play, for the playmat and the rulebook.
  steps:
    Hunger: Take 1 counter off each of your Eaters. Check for feeding time.
    Draw: Draw from your Main Deck, or Forage in your Kitchen.
    Prepare: Normal summon once. Set, activate, feed and change modes.
    Battle: Each creature in attack mode may attack once.
    End: Food boosts wear off.

  # This edition's starters. A deck is keyed <starter>-<part>, and the mark on its cards comes from that key.
  starters:
    fang: {name: Fang & Flame, color: "#8a2c18"}
    briar: {name: Briar & Brine, color: "#17605c"}

# Main and Kitchen cards share a hand, so they share a back. Extra Eaters never enter a hand, and have their own.
decks:
  # Fang & Flame: big appetites and physical attacks. It must win before its Kitchen runs out.
  fang-main:
    name: Fang Main Deck
    template: face.svg
    back: back.svg
    expect: {total: 30, type: {Eater: 15, Monster: 3, Food: 1, Magic: 7, Enhancer: 2, Trap: 2}}
    list:
      Tavern Brawler: 3
      Truffle Boar: 3
      Pantry Imp: 3
      Skillet Salamander: 2
      Smokehouse Wyvern: 2
      Famished Werewolf: 1
      Orc Gourmand: 1
      Leftover Ghoul: 2
      Clockwork Scullion: 1
      Peppered Sausage: 1
      Merge Orbs: 4
      Altar of Gluttony: 1
      Dinner Bell: 1
      Flambé: 1
      Butcher’s Cleaver: 1
      Chilli Charm: 1
      Baited Jaws: 1
      Second Helpings: 1
  fang-extra:
    name: Fang Extra Eaters
    template: face.svg
    back: back.svg
    expect: {total: 5, type: {Eater: 5}, form: {fusion: 4, sacrifice: 1}}
    list: {Horned Berserker: 1, Oven Ifrit: 1, Carrion Reaper: 1, Three-Course Hydra: 1, Old Gorgemaw: 1}
  fang-kitchen:
    name: Fang Kitchen
    template: face.svg
    back: back.svg
    expect: {total: 5, type: {Food: 5}}
    list: {Giant’s Roast: 2, Firebelly Mead: 2, Glowing Coals: 1}

  # Briar & Brine: small appetites, magical attacks and Traps. It stalls while the other side starves.
  briar-main:
    name: Briar Main Deck
    template: face.svg
    back: back.svg
    expect: {total: 30, type: {Eater: 16, Monster: 2, Food: 1, Magic: 6, Enhancer: 2, Trap: 3}}
    list:
      Gingerbread Witch: 3
      Potted Snapper: 2
      Lantern Angler: 3
      Orchard Owl: 2
      Kettle Djinn: 2
      Larder Mammoth: 2
      Chowder Kraken: 2
      Dewdrop Unicorn: 1
      Harvest Pegasus: 1
      Moonwell Tea: 1
      Merge Orbs: 4
      Rite of Fasting: 1
      The Grand Banquet: 1
      Silver Spoon: 1
      Horn of Plenty: 1
      Banana Skin: 1
      Spoilt Rations: 1
      Hidden Fishbone: 1
  briar-extra:
    name: Briar Extra Eaters
    template: face.svg
    back: back.svg
    expect: {total: 5, type: {Eater: 5}, form: {fusion: 4, sacrifice: 1}}
    list: {Hedge Colossus: 1, Tempest Griffin: 1, Sorbet Golem: 1, Brine Leviathan: 1, The Famine Sage: 1}
  briar-kitchen:
    name: Briar Kitchen
    template: face.svg
    back: back.svg
    expect: {total: 5, type: {Food: 5}}
    list: {Moonwell Tea: 1, Spellbound Cake: 1, Prize Pumpkin: 1, Storm Grapes: 1, Crystal Salt: 1}

  reference:
    name: Reference cards
    template: reference.svg
    back: reference.svg
    expect: {total: 6}
    defaults: {count: 2}
    cards:
      - {name: Advantage, reverse: Battle}
      - {name: Diet, reverse: Summoning}
      - {name: Abilities, reverse: Actions}

boards:
  # Two pages each: the seam runs between the second and third columns, which are spaced for cards turned sideways.
  playmat:
    name: Playmats
    size: 474x196mm
    template: playmat.svg
    items:
      - {name: Fang & Flame playmat, starter: fang}
      - {name: Briar & Brine playmat, starter: briar}
    slots:
      front: {fits: fang-main, at: [65, 5], count: *front, gap: 26.5}
      rear: {fits: fang-main, at: [65, 100], count: *rear, gap: 26.5}
      upper: {fits: fang-main, at: [333, 5], gap: 4.5, labels: [Extra Eaters, Doom Realm]}
      lower: {fits: fang-main, at: [333, 100], gap: 4.5, labels: [Kitchen, Main Deck]}
  tracker:
    name: HP trackers
    size: 186x112mm
    template: tracker.svg
    items:
      - {name: Fang & Flame HP tracker, starter: fang}
      - {name: Briar & Brine HP tracker, starter: briar}

tokens:
  # Enough for both front rows full of the longest-staying Eaters.
  countdown:
    name: Countdown counters
    size: 16mm
    template: counter.svg
    stock: card stock
    expect: {total: 30}
    items:
      - {name: Countdown counter, art: meat, color: "#e2a93f", count: 30}
  markers:
    name: HP markers
    size: 16mm
    template: counter.svg
    stock: card stock
    expect: {total: 2}
    items:
      - {name: HP marker, art: hearts, color: "#d8402f", count: 2}

# Each has room for its starter, and for one of each reference card.
boxes:
  fang:
    name: Fang & Flame
    holds: [fang-main, fang-extra, fang-kitchen]
    depth: 15mm
    template: box.svg
    shows: [Giant’s Roast, Three-Course Hydra, Smokehouse Wyvern]
    defaults:
      starter: fang
      star: Smokehouse Wyvern
      text: Big appetites and heavy blows. Win before your Kitchen runs bare.
  briar:
    name: Briar & Brine
    holds: [briar-main, briar-extra, briar-kitchen]
    depth: 15mm
    template: box.svg
    shows: [Spellbound Cake, Potted Snapper, Tempest Griffin]
    defaults:
      starter: briar
      star: Tempest Griffin
      text: Spells, Traps and small appetites. Hold on while the other side starves.
