"""Sizes past which cardgen refuses at once, before it runs out of time or memory."""

from cardgen.base.diagnostics import Origin, Problem

DATA_FILE_BYTES = 50_000_000
PICTURE_FILE_BYTES = 500_000_000
DESIGNS = 20_000
COPIES = 100_000
COPIES_OF_ONE = 1_000
VALUE_CHARACTERS = 20_000
QUOTE_DEPTH = 50
YAML_DEPTH = 50
YAML_NODES = 1_000_000
IMAGE_PIXELS = 100_000_000
FACE_PIXELS = 200_000_000
PRESS_PIXELS = 40_000_000
FACE_SVG_BYTES = 20_000_000
FACE_ELEMENTS = 200_000
FACE_SIDE_PIXELS = 32_767
NESTED_STACKS = 8
FILTER_STEPS = 5_000_000_000
FILTER_PIXELS = 8_000_000
PROFILE_CORNERS = 60
PLACES = 400
TABLE_CELLS = 1_000_000
TEMPLATE_STEPS = 1_000_000
NUMBER_BITS = 4096
PAIRS_TRIED = 500_000
ODDS_STEPS = 1_000_000
COST_STEPS = 1_000_000


def enforce(amount: float, limit: int, what: str, origin: Origin | None = None) -> None:
    if amount > limit:
        raise Problem("limit", f"over the limit of {limit:,} {what}", origin=origin)
