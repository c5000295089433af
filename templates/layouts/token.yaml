
tokens:
  coins:
    size: 20mm
    shape: round            # or square, hex, standee
    items:
      - {name: Coin, art: two-coins, value: 1, color: goldenrod, count: 12}
      - {name: Wound, art: bleeding-heart, color: firebrick, count: 8}
