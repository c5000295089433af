# The card pool. Every card but Merge Orbs is this edition's, and so is all the wording.
#
# STAT BUDGET. A creature's four stats add up to exactly
#     2600, 4000, 5200 or 6400 at level 1, 2, 3 or 4
#     + 200 for each point of APT, since a hungry Eater leaves sooner (a Monster has none)
#     - 200 if it has an ability.
# Each Main Deck has 16 creatures whose stats total 52,800, and each set of Extra Eaters totals 30,200.
# Fang & Flame spends its share on Attack and appetite; Briar & Brine on M. Attack, defences and level 2 Eaters.
#
# WORDING. The trigger comes first ("When ..., do this."), a card calls itself "this", and amounts are in digits.
# Summoned, flipped, destroy, discard, recover and search are defined in the rulebook. So that none is dead in the
# hand, each card that serves a combination has a second use. Diet, advantage, tributes, turns and materials are
# never typed in `text`: the face works them out from the tables and `needs`.
# A no-break space keeps each amount on one line with what it counts.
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
    attack: 1000
    defence: 700
    m_attack: 600
    m_defence: 500
    limit: 3
    text: When this eats Alcohol, draw 1 card.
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
    attack: 1200
    defence: 800
    m_attack: 700
    m_defence: 500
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
    attack: 900
    defence: 500
    m_attack: 800
    m_defence: 600
    limit: 3
    text: When this is summoned, take 1 card from your Kitchen.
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
    attack: 1100
    defence: 600
    m_attack: 800
    m_defence: 500
    limit: 3
    text: When this eats, your opponent loses 300 HP.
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
    attack: 1600
    defence: 1000
    m_attack: 1100
    m_defence: 700
    limit: 2
    text: When this destroys a creature in battle and survives, reset its count.
    flavor: It cures what it catches.
    art: wyvern
    tint: "#d9543a"
    prop: sausage
  - name: Famished Werewolf
    type: Eater
    subtype: Beast
    attribute: Night
    level: 2
    apt: 3
    attack: 1500
    defence: 1100
    m_attack: 1000
    m_defence: 800
    limit: 2
    text: While this has exactly 1 counter, it gets +500 Attack.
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
    attack: 2100
    defence: 1400
    m_attack: 1200
    m_defence: 900
    limit: 1
    text: When this destroys a creature that is in defence mode, your opponent loses 500 HP.
    flavor: The shell is the best part.
    art: orc-head
    tint: "#8fb44a"
    prop: ham-shank
  - name: Leftover Ghoul
    type: Monster
    subtype: Undead
    attribute: Dusk
    level: 1
    attack: 900
    defence: 600
    m_attack: 500
    m_defence: 400
    limit: 3
    text: When this goes from the field to the Doom Realm, recover 1 Food.
    flavor: Tuesday’s stew never stays buried.
    art: shambling-zombie
    tint: "#a4c08a"
    prop: apple-core
  - name: Clockwork Scullion
    type: Monster
    subtype: Machine
    attribute: Noon
    level: 1
    attack: 600
    defence: 700
    m_attack: 400
    m_defence: 700
    limit: 2
    text: Your Noon creatures get +200 Attack.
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
    attack: 2000
    defence: 1400
    m_attack: 1200
    m_defence: 1000
    limit: 1
    needs: [Tavern Brawler, Truffle Boar, Merge Orbs]
    text: Once a turn, when this destroys a creature in battle, it may attack another creature.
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
    attack: 1800
    defence: 1000
    m_attack: 1700
    m_defence: 900
    limit: 1
    needs: [Pantry Imp, Skillet Salamander, Merge Orbs]
    text: When this is summoned or eats, your opponent loses 400 HP.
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
    attack: 1900
    defence: 1200
    m_attack: 1300
    m_defence: 1000
    limit: 1
    needs: [Leftover Ghoul, Truffle Boar, Merge Orbs]
    text: When this is summoned, recover 1 creature.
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
    attack: 2500
    defence: 1500
    m_attack: 1700
    m_defence: 1100
    limit: 1
    needs: [Smokehouse Wyvern, Truffle Boar, Pantry Imp, Merge Orbs]
    text: When this is summoned, destroy all enemy rear cards.
    art: hydra
    tint: "#74b650"
  - name: Old Gorgemaw
    type: Eater
    form: sacrifice
    subtype: Fiend
    attribute: Night
    level: 4
    apt: 4
    attack: 2700
    defence: 1500
    m_attack: 1800
    m_defence: 1000
    limit: 1
    needs: [Altar of Gluttony]
    offerings: 3
    text: When this is summoned, destroy 1 enemy creature.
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
    attack: 700
    defence: 500
    m_attack: 1100
    m_defence: 500
    limit: 3
    text: When this eats Sweets or Liquid, draw 1 card.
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
    defence: 1200
    m_attack: 200
    m_defence: 1000
    limit: 3
    text: When this is flipped, take 1 counter off an enemy Eater.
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
    attack: 900
    defence: 500
    m_attack: 1200
    m_defence: 400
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
    apt: 1
    attack: 500
    defence: 900
    m_attack: 800
    m_defence: 400
    limit: 3
    text: When this goes from the field to the Doom Realm, draw 1 card.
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
    attack: 1200
    defence: 800
    m_attack: 1500
    m_defence: 700
    limit: 2
    text: When this eats, destroy 1 enemy rear card.
    flavor: A storm in a teacup, by request.
    art: djinn
    tint: "#7cc4f4"
    prop: teapot
  - name: Larder Mammoth
    type: Eater
    subtype: Glacial
    attribute: Dawn
    level: 2
    apt: 1
    attack: 600
    defence: 1700
    m_attack: 400
    m_defence: 1300
    limit: 2
    text: Enemy creatures can attack only this, or a face-up copy of it.
    flavor: Everything behind it keeps for years.
    art: mammoth
    tint: "#b4835a"
    prop: ice-cube
  - name: Chowder Kraken
    type: Eater
    subtype: Aquatic
    attribute: Dusk
    level: 2
    apt: 3
    attack: 1300
    defence: 900
    m_attack: 1700
    m_defence: 700
    limit: 2
    flavor: Take one ship. Add salt water. Stir with all ten arms.
    art: giant-squid
    tint: "#ee86a0"
    prop: sailboat
  - name: Dewdrop Unicorn
    type: Monster
    subtype: Divine
    attribute: Dawn
    level: 1
    attack: 400
    defence: 900
    m_attack: 600
    m_defence: 500
    limit: 3
    text: In your End step, gain 100 HP for each of your face-up Dawn creatures.
    flavor: It lives on the smell of breakfast.
    art: unicorn
    tint: "#efe6ff"
    prop: water-drop
  - name: Harvest Pegasus
    type: Monster
    subtype: Divine
    attribute: Noon
    level: 3
    attack: 1300
    defence: 900
    m_attack: 1900
    m_defence: 900
    limit: 1
    text: When this is summoned, recover up to 2 Foods.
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
    attack: 1200
    defence: 1300
    m_attack: 1700
    m_defence: 1200
    limit: 1
    needs: [Gingerbread Witch, Potted Snapper, Merge Orbs]
    text: In your End step, take 1 counter off an enemy Eater.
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
    attack: 1400
    defence: 1000
    m_attack: 2100
    m_defence: 1100
    limit: 1
    needs: [Orchard Owl, Kettle Djinn, Merge Orbs]
    text: When this is summoned, return 1 enemy creature to its owner’s hand.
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
    attack: 1300
    defence: 1300
    m_attack: 1800
    m_defence: 1200
    limit: 1
    needs: [Larder Mammoth, Lantern Angler, Merge Orbs]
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
    apt: 3
    attack: 1700
    defence: 1400
    m_attack: 2400
    m_defence: 1300
    limit: 1
    needs: [Lantern Angler, Orchard Owl, Gingerbread Witch, Merge Orbs]
    text: When this is summoned, draw 2 cards.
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
    attack: 1700
    defence: 1300
    m_attack: 2500
    m_defence: 1300
    limit: 1
    needs: [Rite of Fasting]
    offerings: 3
    text: Enemy Eaters can’t eat.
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
    text: The Eater gets +300 Attack until the turn ends.
    flavor: Serves forty, or one.
    art: ham-shank
    tint: "#d9703f"
  - name: Peppered Sausage
    type: Food
    subtype: Meat
    feedness: 2
    limit: 3
    text: The Eater gets +600 Attack until the turn ends.
    flavor: Best not to ask.
    art: sausage
    tint: "#cc573a"
  - name: Firebelly Mead
    type: Food
    subtype: Alcohol
    feedness: 3
    limit: 3
    text: The Eater gets +300 Attack and +300 M. Attack until the turn ends.
    flavor: Keep away from beards.
    art: beer-horn
    tint: "#f2b844"
  - name: Glowing Coals
    type: Food
    subtype: Inorganic
    feedness: 3
    limit: 2
    text: The Eater gets +500 Attack and +500 M. Attack until the turn ends.
    flavor: Crunchy, with a warm finish.
    art: burning-embers
    tint: "#ff7d38"
  - name: Moonwell Tea
    type: Food
    subtype: Liquid
    feedness: 2
    limit: 3
    text: The Eater gets +300 to all four stats until the turn ends.
    flavor: Steep for one full moon.
    art: teapot
    tint: "#96c8ea"
  - name: Spellbound Cake
    type: Food
    subtype: Sweets
    feedness: 3
    limit: 2
    text: The Eater gets +700 M. Attack until the turn ends.
    flavor: Seven layers, seven curses.
    art: stairs-cake
    tint: "#f7a6c4"
  - name: Prize Pumpkin
    type: Food
    subtype: Veggies
    feedness: 3
    limit: 2
    text: The Eater gets +400 to all four stats until the turn ends.
    flavor: It was a coach until midnight.
    art: pumpkin
    tint: "#f5922c"
  - name: Storm Grapes
    type: Food
    subtype: Fruit
    feedness: 3
    limit: 2
    text: The Eater gets +400 Attack and +500 M. Attack until the turn ends.
    flavor: They tingle all the way down.
    art: grapes
    tint: "#a878dc"
  - name: Crystal Salt
    type: Food
    subtype: Inorganic
    feedness: 2
    limit: 2
    text: The Eater gets +700 Defence and +700 M. Defence until the turn ends.
    flavor: A pinch preserves almost anyone.
    art: crystal-growth
    tint: "#d8eef4"

  # Magic. The face names the Eater that a sacrificial card calls, from that Eater's `needs`.
  - name: Merge Orbs
    type: Magic
    limit: 3
    text: "**Choose one:**\n• Use this for a fusion summon.\n• Search for a level 1 Eater."
    flavor: Two stomachs are better than one.
    art: triorb
    tint: "#c9a2ff"
  - name: Altar of Gluttony
    type: Magic
    limit: 2
    text: "**Choose one:**\n• Use this for a sacrifice summon.\n• Draw 2 cards, then discard 1 card."
    art: fire-bowl
    tint: "#ff8f3c"
  - name: Rite of Fasting
    type: Magic
    limit: 2
    text: "**Choose one:**\n• Use this for a sacrifice summon.\n• Take 1 counter off each enemy Eater."
    art: candle-skull
    tint: "#e6e0cc"
  - name: The Grand Banquet
    type: Magic
    limit: 1
    text: "**Choose one:**\n• If you have 3 Eaters on the field that ate Foods of 3 different subtypes this turn, **you win the game.**\n• Take 1 card from your Kitchen."
    art: hot-meal
    tint: "#ffd45e"
  - name: Dinner Bell
    type: Magic
    limit: 2
    text: Draw 1 card. You may make 1 more normal summon this turn.
    flavor: Nobody has ever needed calling twice.
    art: ringing-bell
    tint: "#f2c04e"
  - name: Flambé
    type: Magic
    limit: 2
    text: Destroy up to 1 enemy rear card. Your opponent loses 300 HP.
    flavor: The eyebrows grow back.
    art: fire-bottle
    tint: "#ff7b3a"

  # Enhancers
  - name: Butcher’s Cleaver
    type: Enhancer
    limit: 2
    text: Attach to 1 of your creatures. It gets +400 Attack. If it is a Noon creature, it also gets +300 M. Attack.
    flavor: For jointing, chiefly.
    art: meat-cleaver
    tint: "#d3dce4"
  - name: Chilli Charm
    type: Enhancer
    limit: 2
    text: Attach to 1 of your creatures. It gets +300 Attack. If it is a Dusk creature, it also gets +400 M. Attack.
    flavor: It burns twice.
    art: chili-pepper
    tint: "#f2442e"
  - name: Silver Spoon
    type: Enhancer
    limit: 2
    text: Attach to 1 of your creatures. It gets +400 M. Attack. If it is a Night creature, it also gets +300 Attack.
    flavor: Some are born with one.
    art: spoon
    tint: "#e4e8f2"
  - name: Horn of Plenty
    type: Enhancer
    limit: 1
    text: Attach to 1 of your creatures. It gets +300 Defence and +300 M. Defence, and loses no counters in your Hunger step.
    art: cornucopia
    tint: "#f0b650"

  # Traps
  - name: Baited Jaws
    type: Trap
    limit: 2
    text: "**When an enemy creature attacks,** it gets −600 Attack and −600 M. Attack until the turn ends."
    flavor: The cheese is complimentary.
    art: mantrap
    tint: "#c6ccd4"
  - name: Second Helpings
    type: Trap
    limit: 2
    text: "**When one of your creatures is destroyed,** summon a level 1 creature from your Doom Realm."
    flavor: Did somebody say pudding?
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
    text: "**When your opponent activates a Food,** destroy it before it is eaten. Take 1 counter off the chosen Eater."
    flavor: Now with extra meat.
    art: apple-maggot
    tint: "#a9c84a"
  - name: Hidden Fishbone
    type: Trap
    limit: 1
    text: "**When an enemy creature of level 1 or 2 attacks,** destroy it."
    flavor: Chew every mouthful.
    art: fishbone
    tint: "#dfe8e4"
