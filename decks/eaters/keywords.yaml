# This edition's keywords. In braces, one prints its reminder too. They are tables so that the reference card can list them.
tables:
  abilities: &abilities
    Crunch: {color: &ability "#8a1f12", reminder: "When this destroys a creature in defence mode, its owner loses {n} HP."}
    Devour: {color: *ability, reminder: "When this attacks, destroys its target and survives, reset its count."}
    Drowsy: {color: *ability, reminder: This can’t attack on the turn it is summoned.}
    Guard: {color: *ability, reminder: Enemy attacks must target a creature with this ability.}
    Leftovers: {color: *ability, reminder: "When this goes face up from the field to the Doom Realm, do what follows."}
    Ravenous: {color: *ability, reminder: "On its last counter, this gets +{n} Attack and M. Attack."}
    Scald: {color: *ability, reminder: "When this eats on your turn, your opponent loses {n} HP."}

  actions: &actions
    Forage: {color: &action "#14545a", reminder: "Choose {n} from your Kitchen to show and add to your hand."}
    Recover: {color: *action, reminder: Move from your Doom Realm to your hand. It can’t be an Extra Eater.}
    Search: {color: *action, reminder: "Find in your Main Deck, show, add to your hand, then shuffle."}
    Wither: {color: *action, reminder: "Lower an enemy Eater’s count by {n}."}

  # Everyday words, which cards print plainly.
  words:
    Destroy: Send from the field to the Doom Realm. Tributes, materials and starved Eaters are not destroyed.
    Discard: Send from your hand to the Doom Realm.
    Draw: Take the top card of your Main Deck.

keywords:
  <<: [*abilities, *actions]
