# This edition's keywords. In braces, one prints its reminder too; the rulebook's glossary lists them all.
keywords:
  # Abilities
  Crunch: {color: &ability "#8a1f12", reminder: "When this destroys a creature in defence mode, its owner loses {n} HP."}
  Devour: {color: *ability, reminder: "When this attacks, destroys its target and survives, reset its count."}
  Drowsy: {color: *ability, reminder: This can’t attack on the turn it is summoned.}
  Guard: {color: *ability, reminder: Enemies must choose a creature with this ability as their target.}
  Leftovers: {color: *ability, reminder: "When this goes face up from the field to the Doom Realm, do what follows."}
  Ravenous: {color: *ability, reminder: "On its last counter, this gets +{n} Attack and M. Attack."}
  Scald: {color: *ability, reminder: "When this eats on your turn, your opponent loses {n} HP."}

  # Actions
  Forage: {color: &action "#14545a", reminder: "Choose {n} Food in your Kitchen, show it and add it to your hand."}
  Recover: {color: *action, reminder: Move from your Doom Realm to your hand. It can’t be an Extra Eater.}
  Search: {color: *action, reminder: "Find in your Main Deck, show, add to your hand, then shuffle."}
  Wither: {color: *action, reminder: "Take {n} counter off an enemy Eater."}
