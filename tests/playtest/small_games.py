"""Games whose answers are known, each as a play.py."""

NOUGHTS = """
PLAYERS = [2]
LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]
def setup(game, players, options, rng): return [None] * 9
def copy(state): return state[:]
def winners(state): return list({state[a] for a, b, c in LINES if state[a] == state[b] == state[c] is not None})
def to_act(state): return [] if winners(state) or None not in state else [1 - state.count(None) % 2]
def actions(state, seat): return [n for n in range(9) if state[n] is None]
def apply(state, choices, rng):
    for seat, cell in choices.items(): state[cell] = seat
"""

NIM = """
PLAYERS = [2]
OPTIONS = {"pile": 10}
def setup(game, players, options, rng): return {"pile": options["pile"], "seat": 0}
def to_act(state): return [state["seat"]] if state["pile"] else []
def actions(state, seat): return [n for n in (1, 2, 3) if n <= state["pile"]]
def apply(state, choices, rng):
    state["pile"] -= choices[state["seat"]]
    state["seat"] = 1 - state["seat"]
def winners(state): return [1 - state["seat"]]
def roles(state): return ["First", "Second"]
"""

PENNIES = """
PLAYERS = [2]
def setup(game, players, options, rng): return {}
def to_act(state): return [] if state else [0, 1]
def actions(state, seat): return ["heads", "tails"]
def apply(state, choices, rng): state.update(choices)
def winners(state): return [0] if state[0] == state[1] else [1]
"""

GUESS = """
PLAYERS = [1]
def setup(game, players, options, rng): return {"secret": rng.randrange(4), "guess": None}
def to_act(state): return [0] if state["guess"] is None else []
def actions(state, seat): return [0, 1, 2, 3]
def apply(state, choices, rng): state["guess"] = choices[0]
def winners(state): return [0] * (state["guess"] == state["secret"])
"""
HIDDEN = 'def resample(state, seat, rng): state["secret"] = rng.randrange(4)\n'
ROLLED = GUESS.replace('state["guess"] = choices[0]', "state.update(guess=choices[0], secret=rng.randrange(4))")
WAGER = GUESS.replace(
    'state["guess"] = choices[0]', "state.update(guess=choices[0], secret=rng.choice([2] * 7 + [0, 1, 3]))"
)

LOTTERY = """
PLAYERS = [3]
def setup(game, players, options, rng): return []
def to_act(state): return [len(state)] if len(state) < 3 else []
def actions(state, seat): return ["left", "right"]
def apply(state, choices, rng): state.append(rng.random())
def winners(state): return [state.index(max(state))]
"""

# Each player's discs are the bits of a number, with seven to a column.
FOUR_IN_A_ROW = """
PLAYERS = [2]
def setup(game, players, options, rng): return [0, 0]
def has_four(discs): return any((pairs := discs & discs >> step) & pairs >> 2 * step for step in (1, 6, 7, 8))
def winners(state): return [seat for seat in (0, 1) if has_four(state[seat])]
def to_act(state): return [] if winners(state) or sum(state).bit_count() == 42 else [sum(state).bit_count() % 2]
def actions(state, seat): return [column for column in range(7) if not sum(state) >> 7 * column + 5 & 1]
def dropped(state, column): return sum(state) + (1 << 7 * column) & 63 << 7 * column
def apply(state, choices, rng):
    for seat, column in choices.items(): state[seat] |= dropped(state, column)
def two_ply(state, seat, rng):
    def merit(column):
        apply(after := state[:], {seat: column}, rng)
        is_safe = not any(has_four(after[1 - seat] | dropped(after, reply)) for reply in actions(after, 1 - seat))
        return has_four(after[seat]), is_safe, rng.random()
    return max(actions(state, seat), key=merit)
BOTS = {"two_ply": two_ply}
"""
