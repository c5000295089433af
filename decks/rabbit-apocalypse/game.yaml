# The names, counts, costs and effects are the designer's.
# The wording, flavour lines and art are this edition's, as is anything marked "Ruling".
name: Rabbit Apocalypse
include: [scenes.yaml]

style:
  font: Fira Sans
  heading_font: Bangers
  color: "#c8202b"
  banner: banner.svg

icons:
  rabbit: rabbit
  money: two-coins
  ruling: {icon: quill, color: "#c8202b"}

tables:
  # The board, the rulebook and play.py read these.
  limits:
    players: {min: 2, max: 4}
    deal: &deal 5
    hand: 8
    draw: 1
    draw_empty: 3
    plays: 2
    discards: 1
    items: &items 3
    starting_rabbits: 15
    rabbits: &rabbits 25
    round_to: 50        # Ruling: amounts round up to this.

# Each amount is a field, which the card's text and corner, the rulebook and play.py all read.
# `removes`, `adds`, `sends` and `times` count rabbits; `takes`, `gives` and `saves` count Money.
# A card with an `emblem` shows that icon in its corner. `scene` names a picture in scenes.yaml.
decks:
  normal:
    name: Normal deck
    template: normal.svg
    back: normal-back.svg
    expect: {total: 85, type: {money: 30, item: 13, action: 42}}
    hand: *deal
    costs:
      required: {type: item}
      min: 50
      max: 400
      denominations: [50, 100, 200]
      money: value                          # paid with this deck's own Money cards
      modifiers: {half: &half 0.5, double: &double 2}    # Helpful Player and Evil Player
    cards:
      - name: Trap Bait
        count: 3
        type: item
        cost: 150
        removes: 1
        text: "**Remove {=removes} of your rabbits** as each of your turns ends."
        flavor: Evil, yes. Clever, no.
        scene: trap
      - name: Automated Rockets
        count: 2
        type: item
        cost: 350
        removes: 2
        text: "**Remove {=removes} of your rabbits** as each of your turns ends."
        flavor: Pest control, with a blast radius.
        scene: rockets
      - name: Curse Rabbit Staff
        count: 1
        type: item
        cost: 100
        over: 5
        removes: 5
        adds: 1
        text: >-
          Play only if you have over {=over} rabbits. **Remove {=removes}** now, then **add {=adds}** as each of your turns ends.
          No item can replace it, and {card: Item Switcher} can’t trade it.
        scene: staff
      - name: Banking System
        count: 2
        type: item
        cost: 200
        saves: 50
        text: Events that take your Money take **{=saves} less**.
        flavor: Fireproof. Floodproof. Mostly chewproof.
        scene: safe
      - name: Teleporter
        count: 5
        type: item
        cost: 150
        text: "Lets you play **{card: Teleportation}**, but does nothing by itself."
        flavor: Why solve a problem you can post?
        scene: teleporter

      - name: Item Disabler
        count: 5
        type: action
        emblem: power-button
        turns: 1
        text: "**Switch off an item** on any board for {=turns} turn."
        flavor: Have you tried turning it on again?
        scene: unplugged
      - name: Teleportation
        count: 10
        type: action
        needs: Teleporter
        sends: 2
        text: "**Send {=sends} rabbits** from your board to another player’s."
        scene: portals
      - name: Petty Thief
        count: 7
        type: action
        takes: 50
        text: "**Take {=takes} Money** from a player of your choice."
        flavor: The world is ending. They won’t miss it.
        scene: thief
      - name: Ultimate Burglar
        count: 1
        type: action
        emblem: swap-bag
        text: "**Take an item** from another player’s board to yours."
        flavor: It was bolted down. He took the bolts too.
        scene: burglar
      - name: Hunting Time
        count: 8
        type: action
        removes: 1
        text: "**Remove {=removes} rabbit**\nfrom your board."
        flavor: At this size, they are hard to miss.
        scene: crosshairs
      - name: Item Switcher
        count: 1
        type: action
        emblem: cycle
        text: "**Trade an item** on your board for one on another player’s."
        flavor: No receipts, no returns.
        scene: switch
      - name: Rabbit Bait
        count: 3
        type: action
        adds: 2
        # Ruling: it works every turn.
        text: Put this in any player’s item slot. They **add {=adds} rabbits** as each of their turns ends.
        scene: bait
      - name: Rampage Killing
        count: 1
        type: action
        removes: 3
        text: "**Remove {=removes} rabbits**\nfrom your board."
        flavor: They should have left the petunias alone.
        scene: rampage
      - name: More Cards
        count: 5
        type: action
        draws: 2
        text: "**Draw {=draws} cards**\nfrom the normal deck."
        flavor: For once, you wanted no rabbit in the hat.
        scene: hat
      - name: Item Destroyer
        count: 1
        type: action
        emblem: hammer-break
        text: "**Destroy an item** on any board."
        flavor: This may affect the warranty.
        scene: hammer

      - name: 200 Money
        count: 10
        type: money
        value: 200
        color: "#ff9d2e"
        scene: fortune
      - name: 100 Money
        count: 10
        type: money
        value: 100
        color: "#b4e04b"
        scene: notes
      - name: 50 Money
        count: 10
        type: money
        value: 50
        color: "#bfe9f2"
        scene: coin

  events:
    name: Event deck
    template: event.svg
    back: event-back.svg
    expect: {total: 30}
    defaults: {type: event}
    # `hits` says whom the event affects.
    cards:
      - name: Do Nothing
        count: 5
        hits: Nobody
        emblem: night-sleep
        text: Nothing happens.
        flavor: Tiptoe. Do not sneeze.
        scene: asleep
      - name: Add 1 Rabbit
        count: 4
        hits: Everyone
        adds: 1
        text: "**Add {=adds} rabbit** to every board."
        flavor: That was not a molehill.
        scene: burrow
      - name: Massive Rabbits
        count: 1
        hits: Everyone
        times: 2
        text: "**Double the rabbits**\non every board."
        flavor: Somebody left the lid off the potion.
        scene: massive
      - name: Add 3 Rabbits
        count: 1
        hits: You
        adds: 3
        text: "**Add {=adds} rabbits** to your board."
        flavor: The new neighbours have come for dinner.
        scene: fence
      - name: Earthquake Mayhem
        count: 1
        hits: Everyone
        removes: 5
        text: "**Remove {=removes} rabbits**\nfrom every board."
        flavor: Even the ground has had enough.
        scene: chasm
      - name: Mini Quake
        count: 2
        hits: Everyone
        removes: 1
        text: "**Remove {=removes} rabbit**\nfrom every board."
        flavor: Mind the gap.
        scene: tremor
      - name: Thunderstorm
        count: 2
        hits: You
        removes: 3
        text: "**Remove {=removes} rabbits**\nfrom your board."
        flavor: Tall ears have their drawbacks.
        scene: storm
      - name: Helpful Player
        count: 2
        hits: Next player
        price: *half
        text: "The next player’s item\n**costs half**."
        flavor: Everything must go. So must we.
        scene: angel
      - name: Evil Player
        count: 3
        hits: Next player
        price: *double
        text: "The next player’s item\n**costs double**."
        flavor: It’s called supply and demand.
        scene: devil
      - name: Skip
        count: 5
        hits: Next player
        emblem: next-button
        text: "The next player\n**misses their turn**."
        flavor: Just have a little lie-down.
        scene: trampled
      - name: Extortion
        count: 1
        hits: Everyone else
        takes: 100
        text: "**Take {=takes} Money** from every other player."
        flavor: Nice lettuces. Shame if they got nibbled.
        scene: mobster
      - name: Robin Hood
        count: 2
        hits: Rich and poor
        gives: 150
        text: The richest player gives the poorest **{=gives} Money**.
        flavor: Wrong apocalypse, right idea.
        scene: outlaw
      - name: Unlucky Gambler
        count: 1
        hits: You
        emblem: rolling-dices
        loses: 0.5
        text: "**Lose half your Money**, rounded up to what your cards can pay."
        flavor: So much for the lucky foot.
        scene: dice

boards:
  # Ruling: the one-page layout.
  player:
    name: Player board
    count: 4
    size: 263x197mm
    template: board.svg
    slots:
      rabbits: {fits: rabbits, at: [9, 31], count: *rabbits, columns: 10, gap: 1.5}
      items: {fits: normal, at: [5, 101.5], count: *items, gap: 2.5}
    zones:
      summary: {at: [209, 101.5], size: 49x90.9mm}

tokens:
  rabbits:
    name: Rabbits
    shape: square
    size: 18mm
    stock: card stock
    template: token.svg
    expect: {total: 100}
    items:
      - name: Rabbit
        count: 100

boxes:
  normal_cards:
    holds: normal
    template: box.svg
    shows: [200 Money, Automated Rockets, Trap Bait]
    defaults:
      pile: normal
      text: Every rabbit in town is as big as a barn, and evil with it. **Clear your garden first!**
  event_cards:
    holds: events
    template: box.svg
    shows: [Massive Rabbits, Add 1 Rabbit]
    defaults:
      pile: events
      text: One mad scientist. One potion. **Something happens every turn!**

checks:
  - {supply: rabbits, need: game.boards.player.total * tables.limits.rabbits, for: every board full}
  - {supply: normal, need: tables.limits.players.max * tables.limits.hand, for: every hand full}
  - {supply: player, need: tables.limits.players.max, for: a board each}
  - needs: needs
  - avoid: {gold: Money}
  - nouns: [rabbit, card, item, turn]
  - rule: not (times or price or loses) or (times or price or loses) == (0.5 if "half" in text else 2)
    message: its text says half or double, and its field says something else

accept:
  - code: cost-unpayable
    about: Trap Bait at half price (75)
    reason: &rounding The designer's price is kept; a ruling rounds amounts up to the next 50.
  - {code: cost-unpayable, about: Teleporter at half price (75), reason: *rounding}
  - {code: cost-unpayable, about: Automated Rockets at half price (175), reason: *rounding}
