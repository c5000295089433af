# The card pool. Every card but Merge Orbs is this edition's, and so is all the wording.
#
# STATS. A creature's four stats add up to its budget: see `budget` in game.yaml. Both starters have the same total.
# Fang & Flame spends its share on Attack and appetite; Briar & Brine on M. Attack and defences.
#
# AMOUNTS. Each is a field under the text that states it: `{=draws}` prints the card's `draws`. The bots read the
# same fields. After changing one, run opening.py, which proves that no hand wins before its third turn.
#
# WORDING. The trigger comes first ("When ..., do this."), and a card calls itself "this". Keywords are defined in
# keywords.yaml; one in braces prints its reminder too. So that none is dead in the hand, each card that serves a
# combination has a second use. Diet, advantage, tributes, turns and materials are never typed in `text`: the face
# works them out from the tables and `needs`. A no-break space keeps an amount on one line with its stat.
#
# ART. `art` is the subject, painted in `tint`; `prop` is a smaller icon beside it.
cards:
  # Fang & Flame: creatures
  - name: Tavern Brawler
    type: Eater
    subtype: Fighter
    attribute: Noon
    level: 1
    apt: 2
    attack: 500
    defence: 600
    m_attack: 400
    m_defence: 500
    limit: 3
    text: When this eats {=favourite}, draw {=draws} card.
    favourite: Alcohol
    draws: 1
    flavor: He always starts the second round.
    art: dwarf-face
    tint: "#e8924a"
    prop: beer-stein
  - name: Truffle Boar
    type: Eater
    subtype: Beast
    attribute: Dawn
    level: 1
    apt: 3
    attack: 600
    defence: 600
    m_attack: 500
    m_defence: 600
    limit: 3
    flavor: It can smell a truffle through a yard of earth, a castle wall, or you.
    art: boar
    tint: "#b9784a"
    prop: mushrooms
  - name: Pantry Imp
    type: Eater
    subtype: Fiend
    attribute: Dusk
    level: 1
    apt: 2
    attack: 400
    defence: 600
    m_attack: 400
    m_defence: 600
    limit: 3
    text: When this is summoned, {Forage {=forage}}
    forage: 1
    flavor: The mice get the blame.
    art: imp
    tint: "#ee5440"
    prop: cheese-wedge
  - name: Skillet Salamander
    type: Eater
    subtype: Pyro
    attribute: Noon
    level: 1
    apt: 3
    attack: 500
    defence: 600
    m_attack: 500
    m_defence: 500
    limit: 3
    text: "{Scald {=scald}}"
    scald: 200
    flavor: Stand well back after meals.
    art: salamander
    tint: "#ffa22e"
    prop: fried-eggs
  - name: Smokehouse Wyvern
    type: Eater
    subtype: Dragon
    attribute: Dusk
    level: 2
    apt: 3
    attack: 800
    defence: 800
    m_attack: 700
    m_defence: 600
    limit: 2
    text: "{Devour}"
    flavor: It cures what it catches.
    art: wyvern
    tint: "#d9543a"
    prop: sausage
  - name: Famished Werewolf
    type: Eater
    subtype: Beast
    attribute: Night
    level: 2
    apt: 4
    attack: 800
    defence: 800
    m_attack: 700
    m_defence: 700
    limit: 2
    text: "{Ravenous {=ravenous}}"
    ravenous: 200
    flavor: Never come between him and supper.
    art: werewolf
    tint: "#b3a08c"
    prop: meat
  - name: Orc Gourmand
    type: Eater
    subtype: Fighter
    attribute: Noon
    level: 3
    apt: 3
    attack: 1100
    defence: 900
    m_attack: 800
    m_defence: 600
    limit: 1
    text: "{Crunch {=crunch}}"
    crunch: 500
    flavor: The shell is the best part.
    art: orc-head
    tint: "#8fb44a"
    prop: ham-shank
  - name: Leftover Ghoul
    type: Monster
    subtype: Undead
    attribute: Dusk
    level: 1
    attack: 400
    defence: 500
    m_attack: 300
    m_defence: 600
    limit: 3
    text: "Leftovers: Recover {=recover_foods} Food."
    recover_foods: 1
    flavor: Tuesday’s stew never stays buried.
    art: shambling-zombie
    tint: "#a4c08a"
    prop: apple-core
  - name: Clockwork Scullion
    type: Monster
    subtype: Machine
    attribute: Noon
    level: 1
    attack: 200
    defence: 700
    m_attack: 200
    m_defence: 700
    limit: 2
    text: Your {=favours} creatures get +{=rally} Attack.
    favours: Noon
    rally: 200
    flavor: Lunch is served at twelve. Exactly twelve.
    art: vintage-robot
    tint: "#dcae58"
    prop: cooking-pot

  # Fang & Flame: Extra Eaters
  - name: Horned Berserker
    type: Eater
    form: fusion
    subtype: Fighter
    attribute: Noon
    level: 3
    apt: 3
    attack: 1100
    defence: 800
    m_attack: 900
    m_defence: 600
    limit: 1
    needs: [Tavern Brawler, Truffle Boar, Merge Orbs]
    text: Drowsy. Crunch {=crunch}.
    crunch: 400
    flavor: Table manners are for tables.
    art: minotaur
    tint: "#cf8148"
    prop: battle-axe
  - name: Oven Ifrit
    type: Eater
    form: fusion
    subtype: Pyro
    attribute: Dusk
    level: 3
    apt: 2
    attack: 1000
    defence: 700
    m_attack: 1000
    m_defence: 600
    limit: 1
    needs: [Pantry Imp, Skillet Salamander, Merge Orbs]
    text: "Drowsy. {Scald {=scald}}"
    scald: 300
    art: ifrit
    tint: "#ffb02e"
    prop: bread
  - name: Carrion Reaper
    type: Eater
    form: fusion
    subtype: Undead
    attribute: Dusk
    level: 3
    apt: 2
    attack: 900
    defence: 900
    m_attack: 800
    m_defence: 700
    limit: 1
    needs: [Leftover Ghoul, Tavern Brawler, Merge Orbs]
    text: Drowsy. When this is summoned, Recover {=recover_creatures} creature.
    recover_creatures: 1
    art: grim-reaper
    tint: "#a99bc4"
    prop: raven
  - name: Three-Course Hydra
    type: Eater
    form: fusion
    subtype: Dragon
    attribute: Dusk
    level: 4
    apt: 3
    attack: 1200
    defence: 1100
    m_attack: 1000
    m_defence: 800
    limit: 1
    needs: [Smokehouse Wyvern, Skillet Salamander, Merge Orbs]
    text: Drowsy. Devour. When this is summoned, destroy all enemy rear cards.
    art: hydra
    tint: "#74b650"
  - name: Old Gorgemaw
    type: Eater
    form: sacrifice
    subtype: Fiend
    attribute: Night
    level: 4
    apt: 4
    attack: 1400
    defence: 1000
    m_attack: 1000
    m_defence: 800
    limit: 1
    needs: [Altar of Gluttony]
    offerings: 4
    text: Drowsy. When this is summoned, destroy {=destroys} enemy creature.
    destroys: 1
    art: gluttony
    tint: "#e2493c"
    prop: crown

  # Briar & Brine: creatures
  - name: Gingerbread Witch
    type: Eater
    subtype: Sorcerer
    attribute: Night
    level: 1
    apt: 2
    attack: 400
    defence: 600
    m_attack: 500
    m_defence: 500
    limit: 3
    text: When this eats {=favourite}, draw {=draws} card.
    favourite: Sweets
    draws: 1
    flavor: Do come in. Mind the icing.
    art: witch-face
    tint: "#9fcf7a"
    prop: gingerbread-man
  - name: Potted Snapper
    type: Eater
    subtype: Plant
    attribute: Dawn
    level: 1
    apt: 1
    attack: 200
    defence: 800
    m_attack: 200
    m_defence: 700
    limit: 3
    text: When this is flipped, {Wither {=wither}}
    wither: 1
    flavor: Water weekly, from a distance.
    art: carnivorous-plant
    tint: "#86cc4c"
    prop: watering-can
  - name: Lantern Angler
    type: Eater
    subtype: Aquatic
    attribute: Night
    level: 1
    apt: 2
    attack: 500
    defence: 600
    m_attack: 600
    m_defence: 500
    limit: 3
    flavor: The only restaurant in the deep leaves a light on all night. Nobody has ever complained.
    art: angler-fish
    tint: "#5cc8c0"
    prop: tropical-fish
  - name: Orchard Owl
    type: Eater
    subtype: Flying
    attribute: Dawn
    level: 1
    apt: 2
    attack: 300
    defence: 600
    m_attack: 500
    m_defence: 600
    limit: 3
    text: "Leftovers: Draw {=draws} card."
    draws: 1
    flavor: It always has the last word.
    art: barn-owl
    tint: "#e2b878"
    prop: shiny-apple
  - name: Kettle Djinn
    type: Eater
    subtype: Thunder
    attribute: Night
    level: 2
    apt: 2
    attack: 600
    defence: 800
    m_attack: 800
    m_defence: 600
    limit: 2
    text: When this eats, destroy {=smashes} enemy rear card.
    smashes: 1
    flavor: A storm in a teacup, by request.
    art: djinn
    tint: "#7cc4f4"
    prop: teapot
  - name: Larder Mammoth
    type: Eater
    subtype: Glacial
    attribute: Dawn
    level: 2
    apt: 2
    attack: 400
    defence: 1100
    m_attack: 400
    m_defence: 900
    limit: 2
    text: "{Guard}"
    flavor: Everything behind it keeps for years.
    art: mammoth
    tint: "#b4835a"
    prop: ice-cube
  - name: Chowder Kraken
    type: Eater
    subtype: Aquatic
    attribute: Dusk
    level: 1
    apt: 3
    attack: 400
    defence: 600
    m_attack: 500
    m_defence: 600
    limit: 2
    text: "{Ravenous {=ravenous}}"
    ravenous: 200
    flavor: Take one ship. Stir with all ten arms.
    art: giant-squid
    tint: "#ee86a0"
    prop: sailboat
  - name: Dewdrop Unicorn
    type: Monster
    subtype: Divine
    attribute: Dawn
    level: 1
    attack: 200
    defence: 600
    m_attack: 400
    m_defence: 600
    limit: 3
    text: In your End step, gain {=heals} HP for each of your {=favours} creatures.
    heals: 100
    favours: Dawn
    flavor: It lives on the smell of breakfast.
    art: unicorn
    tint: "#efe6ff"
    prop: water-drop
  - name: Harvest Pegasus
    type: Monster
    subtype: Divine
    attribute: Noon
    level: 3
    attack: 700
    defence: 800
    m_attack: 1000
    m_defence: 600
    limit: 1
    text: When this is summoned, Recover {=recover_foods} Foods.
    recover_foods: 2
    flavor: Barns fill where its shadow falls.
    art: pegasus
    tint: "#ffe9a8"
    prop: wheat

  # Briar & Brine: Extra Eaters
  - name: Hedge Colossus
    type: Eater
    form: fusion
    subtype: Plant
    attribute: Dawn
    level: 3
    apt: 2
    attack: 700
    defence: 900
    m_attack: 900
    m_defence: 800
    limit: 1
    needs: [Gingerbread Witch, Potted Snapper, Merge Orbs]
    text: Drowsy. In your End step, Wither {=wither}.
    wither: 1
    art: shambling-mound
    tint: "#7fbe54"
    prop: raspberry
  - name: Tempest Griffin
    type: Eater
    form: fusion
    subtype: Flying
    attribute: Night
    level: 3
    apt: 3
    attack: 800
    defence: 900
    m_attack: 900
    m_defence: 800
    limit: 1
    needs: [Orchard Owl, Kettle Djinn, Merge Orbs]
    text: Drowsy. When this is summoned, return {=returns} enemy creature to its owner’s hand.
    returns: 1
    art: griffin-symbol
    tint: "#f2cc62"
    prop: electric
  - name: Sorbet Golem
    type: Eater
    form: fusion
    subtype: Glacial
    attribute: Dawn
    level: 3
    apt: 2
    attack: 800
    defence: 900
    m_attack: 900
    m_defence: 700
    limit: 1
    needs: [Larder Mammoth, Lantern Angler, Merge Orbs]
    text: Drowsy. Guard. Ravenous {=ravenous}.
    ravenous: 300
    flavor: Revenge, served cold, with a wafer.
    art: ice-golem
    tint: "#f7b4d0"
    prop: ice-cream-cone
  - name: Brine Leviathan
    type: Eater
    form: fusion
    subtype: Aquatic
    attribute: Night
    level: 4
    apt: 4
    attack: 1000
    defence: 1100
    m_attack: 1200
    m_defence: 900
    limit: 1
    needs: [Lantern Angler, Chowder Kraken, Merge Orbs]
    text: Drowsy. When this is summoned, draw {=draws} card.
    draws: 1
    art: sea-dragon
    tint: "#4cd0b4"
    prop: sailboat
  - name: The Famine Sage
    type: Eater
    form: sacrifice
    subtype: Sorcerer
    attribute: Night
    level: 4
    apt: 3
    attack: 1000
    defence: 1000
    m_attack: 1200
    m_defence: 900
    limit: 1
    needs: [Rite of Fasting]
    offerings: 4
    text: Drowsy. Enemy Eaters can’t eat.
    flavor: “You have all had quite enough.”
    art: wizard-face
    tint: "#c4b4f0"
    prop: empty-hourglass

  # Food. Its text is the boost.
  - name: Giant’s Roast
    type: Food
    subtype: Meat
    feedness: 4
    limit: 2
    text: The Eater gets +{=plus_attack} Attack until the turn ends.
    plus_attack: 200
    flavor: Serves forty, or one.
    art: ham-shank
    tint: "#d9703f"
  - name: Peppered Sausage
    type: Food
    subtype: Meat
    feedness: 2
    limit: 3
    text: The Eater gets +{=plus_attack} Attack until the turn ends.
    plus_attack: 300
    flavor: Best not to ask.
    art: sausage
    tint: "#cc573a"
  - name: Firebelly Mead
    type: Food
    subtype: Alcohol
    feedness: 3
    limit: 3
    text: The Eater gets +{=plus_attack} Attack and +{=plus_m_attack} M. Attack until the turn ends.
    plus_attack: 200
    plus_m_attack: 200
    flavor: Keep away from beards.
    art: beer-horn
    tint: "#f2b844"
  - name: Glowing Coals
    type: Food
    subtype: Inorganic
    feedness: 3
    limit: 2
    text: The Eater gets +{=plus_attack} Attack and +{=plus_m_attack} M. Attack until the turn ends.
    plus_attack: 200
    plus_m_attack: 200
    flavor: Crunchy, with a warm finish.
    art: burning-embers
    tint: "#ff7d38"
  - name: Moonwell Tea
    type: Food
    subtype: Liquid
    feedness: 2
    limit: 3
    text: The Eater gets +{=plus_all} to all four stats until the turn ends.
    plus_all: 200
    flavor: Steep for one full moon.
    art: teapot
    tint: "#96c8ea"
  - name: Spellbound Cake
    type: Food
    subtype: Sweets
    feedness: 3
    limit: 2
    text: The Eater gets +{=plus_m_attack} M. Attack until the turn ends.
    plus_m_attack: 300
    flavor: Seven layers, seven curses.
    art: stairs-cake
    tint: "#f7a6c4"
  - name: Prize Pumpkin
    type: Food
    subtype: Veggies
    feedness: 4
    limit: 2
    text: The Eater gets +{=plus_all} to all four stats until the turn ends.
    plus_all: 200
    flavor: It was a coach until midnight.
    art: pumpkin
    tint: "#f5922c"
  - name: Storm Grapes
    type: Food
    subtype: Fruit
    feedness: 3
    limit: 2
    text: The Eater gets +{=plus_attack} Attack and +{=plus_m_attack} M. Attack until the turn ends.
    plus_attack: 200
    plus_m_attack: 300
    flavor: They tingle all the way down.
    art: grapes
    tint: "#a878dc"
  - name: Crystal Salt
    type: Food
    subtype: Inorganic
    feedness: 2
    limit: 2
    text: The Eater gets +{=plus_defence} Defence and +{=plus_m_defence} M. Defence until the turn ends.
    plus_defence: 400
    plus_m_defence: 400
    flavor: A pinch preserves almost anyone.
    art: crystal-growth
    tint: "#d8eef4"

  # Magic. The face names the Eater that a sacrificial card calls, from that Eater's `needs`.
  - name: Merge Orbs
    type: Magic
    limit: 4
    text: |-
      **Choose one:**
      - Use this for a fusion summon. You may first Recover {=salvages} of its materials.
      - Search for a level {=of_level} Eater.
    salvages: 1
    of_level: 1
    art: triorb
    tint: "#c9a2ff"
  - name: Altar of Gluttony
    type: Magic
    limit: 2
    text: |-
      **Choose one:**
      - Use this for a sacrifice summon.
      - Draw {=draws} cards, then discard {=discards}.
    draws: 2
    discards: 1
    art: fire-bowl
    tint: "#ff8f3c"
  - name: Rite of Fasting
    type: Magic
    limit: 2
    text: |-
      **Choose one:**
      - Use this for a sacrifice summon.
      - Wither {=famine} on each enemy Eater.
    famine: 1
    art: candle-skull
    tint: "#e6e0cc"
  - name: The Grand Banquet
    type: Magic
    limit: 1
    text: |-
      **Choose one:**
      - If your Kitchen is empty and {=guests} of your Eaters on the field have eaten this turn, **you win the game.**
      - Forage {=forage}.
    guests: 3
    forage: 1
    art: hot-meal
    tint: "#ffd45e"
  - name: Dinner Bell
    type: Magic
    limit: 2
    text: Search for any Eater.
    flavor: Nobody has ever needed calling twice.
    art: ringing-bell
    tint: "#f2c04e"
  - name: Flambé
    type: Magic
    limit: 2
    text: Destroy {=smashes} enemy rear card. Your opponent loses {=burn} HP.
    smashes: 1
    burn: 300
    flavor: The eyebrows grow back.
    art: fire-bottle
    tint: "#ff7b3a"

  # Enhancers
  - name: Butcher’s Cleaver
    type: Enhancer
    limit: 2
    text: Its creature gets +{=plus_attack} Attack. A {=favours} creature also gets +{=favoured_m_attack} M. Attack.
    plus_attack: 200
    favours: Noon
    favoured_m_attack: 200
    flavor: For jointing, chiefly.
    art: meat-cleaver
    tint: "#d3dce4"
  - name: Chilli Charm
    type: Enhancer
    limit: 2
    text: Its creature gets +{=plus_m_attack} M. Attack. A {=favours} creature also gets +{=favoured_attack} Attack.
    plus_m_attack: 200
    favours: Dusk
    favoured_attack: 200
    flavor: It burns twice.
    art: chili-pepper
    tint: "#f2442e"
  - name: Silver Spoon
    type: Enhancer
    limit: 2
    text: Its creature gets +{=plus_m_attack} M. Attack. A {=favours} creature also gets +{=favoured_attack} Attack.
    plus_m_attack: 200
    favours: Night
    favoured_attack: 200
    flavor: Some are born with one.
    art: spoon
    tint: "#e4e8f2"
  - name: Horn of Plenty
    type: Enhancer
    limit: 1
    text: Its creature gets +{=plus_defence} Defence, and loses no counters in your Hunger step.
    plus_defence: 200
    art: cornucopia
    tint: "#f0b650"

  # Traps
  - name: Baited Jaws
    type: Trap
    limit: 2
    text: "**When an enemy creature attacks,** it gets −{=weakens} Attack and −{=weakens} M. Attack until the turn ends."
    weakens: 300
    flavor: The cheese is complimentary.
    art: mantrap
    tint: "#c6ccd4"
  - name: Second Helpings
    type: Trap
    limit: 2
    text: "**When one of your creatures is destroyed,** summon a level {=of_level} creature from your Doom Realm, in defence mode."
    of_level: 1
    art: raise-skeleton
    tint: "#e8e0c4"
  - name: Banana Skin
    type: Trap
    limit: 3
    text: "**When an enemy creature attacks,** cancel the attack and change that creature to defence mode."
    flavor: The oldest magic there is.
    art: banana-peeled
    tint: "#ffdc48"
  - name: Spoilt Rations
    type: Trap
    limit: 2
    text: "**When your opponent activates a Food,** destroy it before it is eaten. Wither {=wither} on the Eater that it was for."
    wither: 1
    flavor: Now with extra meat.
    art: apple-maggot
    tint: "#a9c84a"
  - name: Hidden Fishbone
    type: Trap
    limit: 1
    text: "**When an enemy creature of level {=up_to_level} or lower attacks,** destroy it."
    up_to_level: 2
    flavor: Chew every mouthful.
    art: fishbone
    tint: "#dfe8e4"
