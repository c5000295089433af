"""Cairo and CairoSVG, imported in one place, so that a missing C library gives advice and not a traceback."""

from cardgen.cairo_library import require_cairo

require_cairo()

import cairocffi  # noqa: E402
from cairosvg import defs  # noqa: E402
from cairosvg.parser import Tree  # noqa: E402
from cairosvg.surface import TAGS, PNGSurface  # noqa: E402

__all__ = ["TAGS", "PNGSurface", "Tree", "cairocffi", "defs"]
