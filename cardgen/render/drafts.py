"""For `build --force`: each design that has an error says so across its face."""

from dataclasses import replace

from cardgen.base.colors import WHITE, Color
from cardgen.base.geometry import Rect, rotation
from cardgen.render.faces import Renderer
from cardgen.render.items import Item, Rendered
from cardgen.scene.lettering import Letterer
from cardgen.scene.looks import overprinted
from cardgen.scene.nodes import Face, Group, Shape
from cardgen.scene.paths import rect_path
from cardgen.text.fonts import FontLibrary
from cardgen.text.placing import Frame, set_text
from cardgen.text.style import TextSpan, TextStyle

_DRAFT_RED = Color(0.8, 0.05, 0.1, 0.92)


def flagged(rendered: Rendered, renderer: Renderer) -> Rendered:
    errors = [found for found in renderer.unattributed() if found.severity == "error"]

    def flag(item: Item) -> Item:
        own = [found for found in errors if item.design.involves(found.origin)] + renderer.found.get(item.design, [])
        codes = list(dict.fromkeys(found.code for found in own if found.severity == "error"))
        if not codes:
            return item
        is_blank = renderer.drawn[item.design, "front"].is_blank
        words = f"DRAFT: {', '.join(codes)}" + (f"\n{item.design.name}" if is_blank else "")
        return replace(item, front=overprinted(item.front, _band(item.front, words, renderer.fonts)))

    return replace(rendered, items=tuple(map(flag, rendered.items)))


def _band(face: Face, text: str, fonts: FontLibrary) -> Group:
    width, height = face.size
    band = Rect(width * 0.04, height * 0.4 - width / 14, width * 0.92, width / 7)
    style = TextStyle(band.height / 2.4, weight=700, fill=WHITE)
    frame = Frame(band.grown(-band.height / 10), "center", "middle", scales=(1, 0.8, 0.6, 0.4, 0.25))
    words = Letterer().text(set_text([TextSpan(text, style)], frame, fonts).placed)
    return Group((Shape(rect_path(band), _DRAFT_RED), words), rotation(-12, band.cx, band.cy), role="text")
