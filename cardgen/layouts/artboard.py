"""Writes a drawn template as Inkscape would keep it: named objects, sample colours, and the bindings in labels."""

import base64
import itertools
import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from typing import NamedTuple, TypeAlias
from xml.sax.saxutils import escape, quoteattr

from cardgen.base.assets import TEMPLATES
from cardgen.base.geometry import Rect
from cardgen.base.units import BLEED, Size
from cardgen.jinja.filters import FILTERS
from cardgen.load.templates.labels import LABEL, ObjectLabel
from cardgen.load.templates.source import READY_LAYOUT

_NAMESPACES = {
    "xmlns": "http://www.w3.org/2000/svg",
    "xmlns:xlink": "http://www.w3.org/1999/xlink",
    "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
    "xmlns:sodipodi": "http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd",
}
_ATTRIBUTES = ("transform", "clip-path")


class Bound(NamedTuple):
    """A value that each card gives, and the sample that Inkscape shows for it."""

    jinja: str
    sample: str

    def _filtered(self, name: str, *arguments: float) -> "Bound":
        call = f"{name}({', '.join(map(number, arguments))})" if arguments else name
        return Bound(f"{self.jinja}|{call}", FILTERS[name](self.sample, *arguments))

    def lighter(self, amount: float) -> "Bound":
        return self._filtered("lighten", amount)

    def darker(self, amount: float) -> "Bound":
        return self._filtered("darken", amount)

    @property
    def deep(self) -> "Bound":
        """Dark enough to be read on white, and to carry white text."""
        return self._filtered("deepen")

    @property
    def ink(self) -> "Bound":
        return self._filtered("ink")


Look: TypeAlias = str | float | Bound | None
"""A style, named with underscores. Those that start with `data_` are attributes, and `shown_if` is a condition."""


def number(value: float) -> str:
    return f"{round(value, 2) + 0.0:g}"


def _place(box: Rect) -> dict[str, Look]:
    return dict(box._asdict())


class Artboard:
    """Each method adds an object over those before it. Lengths are in millimetres."""

    def __init__(self, size: Size, layout: str, shadowed: Collection[str] = ()) -> None:
        """A field that is `shadowed` is named as `card.cost`, since `cost` would be another column with that header."""
        self._shadowed = shadowed
        self.size, self.layout = size, layout
        self.trim = Rect(0, 0, *size)
        self.with_bleed = self.trim.grown(round(BLEED + 0.05, 1))
        self._definitions: list[str] = []
        self._lines: list[str] = []
        self._ids: set[str] = set()
        self._depth = 1

    def rect(self, name: str, box: Rect, radius: float = 0, **looks: Look) -> None:
        self._add("rect", name, _place(box) | {"rx": min(radius, box.width / 2, box.height / 2) or None}, looks)

    def circle(self, name: str, box: Rect, **looks: Look) -> None:
        self._add("circle", name, {"cx": box.cx, "cy": box.cy, "r": min(box.width, box.height) / 2}, looks)

    def path(self, name: str, data: str | Bound, **looks: Look) -> None:
        self._add("path", name, {"d": data}, looks)

    def picture(self, name: str, jinja: str, box: Rect, fills: bool, **looks: Look) -> None:
        sample = base64.b64encode((TEMPLATES / "layouts" / "sample-art.png").read_bytes()).decode()
        geometry = _place(box) | {"preserveAspectRatio": "xMidYMid slice" if fills else None}
        geometry["xlink:href"] = Bound(jinja, f"data:image/png;base64,{sample}")
        self._add("image", name, geometry, looks)

    def text(self, name: str, words: str, box: Rect, **looks: Look) -> None:
        """It wraps in its box, and shrinks to fit it."""
        frame = self._define("rect", f"{name} box", _place(box))
        usual: dict[str, Look] = {"text_align": "center", "line_height": 1, "data_valign": "middle"}
        self._add("text", name, {}, {"shape_inside": f"url(#{frame})"} | usual | looks, escape(words))

    def loose_text(self, name: str, words: str, x: float, y: float, **looks: Look) -> None:
        """For a stack or a row, which gives it its place. Inkscape shows it at this one."""
        self._add("text", name, {"x": x, "y": y}, looks, escape(words))

    @contextmanager
    def group(self, name: str, **looks: Look) -> Iterator[None]:
        self._write(f"{self._start_tag('g', name, {}, looks)}>")
        self._depth += 1
        yield
        self._depth -= 1
        self._write("</g>")

    def frame(self, name: str, box: Rect) -> str:
        """The link to a rectangle, for `data_stack` or `data_row`."""
        return f"#{self._define('rect', f'{name} box', _place(box))}"

    def clip(self, name: str, data: str) -> str:
        """The link to a shape, for `clip_path`."""
        link = self._new_id(f"{name} clip")
        self._definitions.append(f'<clipPath id="{link}"><path d="{data}"/></clipPath>')
        return f"url(#{link})"

    def gradient(self, name: str, *colors: Bound | str, is_round: bool = False) -> str:
        """The link to it, for `fill`. It runs from top to bottom, or from the middle out."""
        link = self._new_id(f"{name} gradient")
        tag, shape = ("radialGradient", 'cy="0.42" r="0.75"') if is_round else ("linearGradient", 'x2="0" y2="1"')
        self._definitions.append(f'<{tag} id="{link}" {shape}>')
        for index, color in enumerate(colors):
            stop = self._start_tag(
                "stop", f"{name} colour", {"offset": index / (len(colors) - 1)}, {"stop_color": color}
            )
            self._definitions.append(f"  {stop}/>")
        self._definitions.append(f"</{tag}>")
        return f"url(#{link})"

    def svg(self) -> str:
        width, height = (f"{side:.6g}" for side in self.size)
        root = [f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}" {READY_LAYOUT}="{self.layout}"']
        root += [f'{name}="{address}"' for name, address in _NAMESPACES.items()]
        lines = ['<?xml version="1.0" encoding="UTF-8"?>', "<svg " + "\n     ".join(root) + ">"]
        lines.append('  <sodipodi:namedview id="view" inkscape:document-units="mm"/>')
        lines += ["  <defs>", *(f"    {line}" for line in self._definitions), "  </defs>", *self._lines, "</svg>"]
        return "\n".join(lines) + "\n"

    def _write(self, line: str) -> None:
        self._lines.append("  " * self._depth + line)

    def _unshadowed(self, code: str) -> str:
        return re.sub(
            r"""(?<![\w.|"'])\w+""", lambda word: f"card.{word[0]}" if word[0] in self._shadowed else word[0], code
        )

    def _add(self, tag: str, name: str, geometry: dict[str, Look], looks: dict[str, Look], content: str = "") -> None:
        start = self._start_tag(tag, name, geometry, looks)
        content = re.sub(r"\{\{.*?\}\}", lambda jinja: self._unshadowed(jinja[0]), content)
        self._write(f"{start}>{content}</{tag}>" if content else f"{start}/>")

    def _define(self, tag: str, name: str, geometry: dict[str, Look]) -> str:
        link = self._new_id(name)
        place = " ".join(f'{key}="{_written(value)}"' for key, value in geometry.items())
        self._definitions.append(f'<{tag} id="{link}" {place}/>')
        return link

    def _new_id(self, name: str) -> str:
        stem = "-".join(re.findall("[a-z][a-z0-9]*", name.casefold())) or "object"
        numbered = (f"{stem}-{count}" for count in itertools.count(2))
        link = next(each for each in itertools.chain([stem], numbered) if each not in self._ids)
        self._ids.add(link)
        return link

    def _start_tag(self, tag: str, name: str, geometry: dict[str, Look], looks: dict[str, Look]) -> str:
        """All but its closing bracket."""
        attributes, styles, instructions = {}, [], {}
        given = {key.replace("_", "-"): value for key, value in (geometry | looks).items() if value is not None}
        if "shown-if" in given:
            instructions["if"] = self._unshadowed(str(given.pop("shown-if")))
        for key, value in given.items():
            if isinstance(value, Bound):
                instructions[key.removeprefix("xlink:")] = f"{{{{ {self._unshadowed(value.jinja)} }}}}"
            if key in geometry or key in _ATTRIBUTES or key.startswith("data-"):
                attributes[key] = _written(value)
            else:
                styles.append(f"{key}:{_written(value)}{'px' if key in ('font-size', 'letter-spacing') else ''}")
        # A column's header may hold anything, and as a name it must not look like an instruction.
        label = ObjectLabel(
            " ".join(re.findall(r"[\w'-]+", name)).removeprefix("If ").removeprefix("if "), instructions
        )
        named = {"id": self._new_id(name), LABEL: str(label)}
        if styles:
            attributes["style"] = ";".join(styles)
        link = {"xlink:href": attributes.pop("xlink:href")} if "xlink:href" in attributes else {}
        return f"<{tag} " + " ".join(f"{key}={quoteattr(value)}" for key, value in (named | attributes | link).items())


def _written(value: Look) -> str:
    if isinstance(value, Bound):
        return value.sample
    return number(value) if isinstance(value, int | float) else str(value)
