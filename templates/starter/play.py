"""The rules, for `cardgen playtest`. To start with: three cards each, and the dearest card takes each trick."""

PLAYERS = [2, 3]
OPTIONS = {"hand": 3}


def setup(game, players, options, rng):
    deck = [card for card in next(iter(game.decks.values())).cards for _ in range(card.count)]
    rng.shuffle(deck)
    size = min(options["hand"], len(deck) // players)
    return {"hands": [[deck.pop() for _ in range(size)] for _ in range(players)], "deck": deck, "won": [0] * players}


def to_act(state):
    return [seat for seat, hand in enumerate(state["hands"]) if hand]


def actions(state, seat):
    return state["hands"][seat]


def apply(state, choices, rng):
    costs = {seat: card.fields.get("cost", "0") for seat, card in choices.items()}
    costs = {seat: int(cost) if cost.isdecimal() else 0 for seat, cost in costs.items()}
    for seat, card in choices.items():
        state["hands"][seat].remove(card)
        state["won"][seat] += costs[seat] == max(costs.values())


def winners(state):
    best = [seat for seat, tricks in enumerate(state["won"]) if tricks == max(state["won"])]
    return best if len(best) == 1 else []


def resample(state, seat, rng):
    piles = [state["deck"], *(hand for other, hand in enumerate(state["hands"]) if other != seat)]
    unseen = sorted((card for pile in piles for card in pile), key=lambda card: card.name)
    rng.shuffle(unseen)
    for pile in piles:
        pile[:] = [unseen.pop() for _ in pile]
