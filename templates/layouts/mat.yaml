
boards:
  player:
    name: Player mat
    size: 270x180mm
    count: 2
    defaults:
      text: |
        **On your turn**
        1. Draw a card.
        2. Play one card, or take 2 {coin}.
        3. Discard down to five cards.
