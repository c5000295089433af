"""The limits that only some exports have. `check` looks at them all, so that every export can write what it passes."""

import math

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.geometry import pixel_size
from cardgen.build import Draft
from cardgen.export.browser_layout import BrowserLayout
from cardgen.game.model import CARD, Component
from cardgen.render.items import of_kind
from cardgen.scene.nodes import with_bleed


def check_limits(draft: Draft) -> None:
    if draft.report.count("error"):
        return
    for deck in of_kind(draft.rendered, CARD):
        with draft.report.catching(deck.component.origin):
            check_press_pixels(deck.component, draft.options.dpi)
    with draft.report.catching(draft.game.origin):
        BrowserLayout(draft.game, draft.rendered)


def check_press_pixels(deck: Component, dpi: int) -> None:
    """A face is separated whole, which takes many times the memory that painting it in strips does."""
    width, height = pixel_size(with_bleed(deck.size), dpi)
    if width * height > limits.PRESS_PIXELS:
        message = f"at {dpi} dpi, {deck.title} is {width:,} x {height:,} pixels, which is over the limit of"
        message += f" {limits.PRESS_PIXELS:,} pixels in a face for a press"
        most = int(dpi * math.sqrt(limits.PRESS_PIXELS / (width * height)) / 10) * 10
        raise Problem("limit", message, f"choose --dpi {most} or less: its text stays sharp at any dpi", deck.origin)
