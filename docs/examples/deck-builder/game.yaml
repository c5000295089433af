name: Five Guilds
icons:
  coin: {icon: two-coins, color: "#a8720a"}
  might: {icon: broadsword, color: "#a32a1c"}
keywords:
  Guard: {icon: shield, color: "#24587f", reminder: Must be attacked first.}
  Poison: {color: "#3d7a1f", reminder: "They lose {n} life each turn."}
decks:
  market:
    source: cards.csv
    template: card.svg
    back: back.svg
    expect: 14
