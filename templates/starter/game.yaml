# Build this with `cardgen build`, or see it change as you type with `cardgen watch`.
name: My Game

# After a change of size, or a new stat, `cardgen layout . classic` draws the card again to suit.

icons:
  coin: {icon: two-coins, color: darkgoldenrod}   # now {coin} works in any text

decks:
  main:
    size: poker             # or mini, tarot, 63x88mm, "poker landscape", ...
    template: card.svg      # both are in the templates folder, and yours to change
    back: back.svg
    # expect: {total: 9}    # remove the first #, and a wrong total stops the build
    cards:
      - name: Scout
        count: 4            # copies
        type: ally
        cost: 1
        art: spyglass       # `cardgen icons WORD` finds icons; a picture file works too
        text: Look at the top **2** cards of the deck.
        flavor: Back by supper, usually.

      - name: Market Day
        count: 3
        type: event
        art: shop
        text: "Choose one: gain 2 {coin}, or draw a card."   # text with a colon needs quotes

      - name: Old Dragon
        count: 2
        type: monster
        cost: 5
        art: dragon-head
        attack: 6           # a stat
        health: 8
        text: Each other player loses 1 {coin}.
