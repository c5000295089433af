"""The settings of pieces that are cut from card and folded."""

import itertools

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.geometry import Point
from cardgen.base.units import Size, parse_length, parse_size
from cardgen.game.schema import types
from cardgen.game.schema.settings import Form, Settings, Type, block, optional, required, setting
from cardgen.game.schema.types import choice, described_as, listed, named, one
from cardgen.game.solids import DIRECTIONS, Vector
from cardgen.game.values import Items, Node


@described_as(types.length.json, types.length.form)
def _extent(node: Node) -> float:
    length = types.length(node)
    if not 0 < length <= 1000:
        raise Problem("bad-size", f'"{node}" must be above 0 and at most 1000 mm', origin=node.origin)
    return length


@described_as({"type": ["number", "string"], "examples": ["3x4"]}, Form("size"))
def _small_size(node: Node) -> Size:
    return parse_size(types.text(node), {}, least=0.1)


def _lengths(node: Node) -> list[float]:
    return [parse_length(word) for value in types.texts(node) for word in value.replace(",", " ").split()]


@described_as({"type": ["array", "string"], "items": types.length.json}, Form("data"))
def _vector(node: Node) -> Vector:
    lengths = _lengths(node)
    if len(lengths) != 3:
        raise Problem("wrong-kind", "a part's position is three lengths", "write x (forwards), y (left) and z (up)")
    return lengths[0], lengths[1], lengths[2]


@described_as({"type": ["array", "string"], "examples": ["0,0 20,0 10,15"]}, Form("data"))
def _corners(node: Node) -> tuple[Point, ...]:
    """`[[0, 0], [10, 0], ...]`, or the same as `0,0 10,0 ...`."""
    lengths = [length for item in (node if isinstance(node, Items) else [node]) for length in _lengths(item)]
    points = [point for point, _ in itertools.groupby(zip(lengths[::2], lengths[1::2], strict=False))]
    points = points[:-1] if points[:1] == points[-1:] else points
    if len(lengths) % 2 or len(points) < 3:
        raise Problem(
            "bad-outline", "an outline needs three corners or more, each of two numbers", "write it like 0,0 20,0 10,15"
        )
    return tuple(points)


class CutoutSettings(Settings):
    on = setting(types.texts, "The faces: sides, left, right, front, back, top, bottom, or an edge's number.", "sides")
    at = optional(types.point, "The middle of the group. Without it, the group is centred.")
    size = optional(_small_size, "The size of one cut-out.")
    shape = setting(choice("square", "round"), "The shape of one cut-out.", "square")
    outline = optional(_corners, "In place of `size`: its corners in order.")
    columns = setting(types.positive, "How many across.", "1")
    rows = setting(types.positive, "How many up.", "1")
    gap = setting(_extent, "The gap between cut-outs.", "2.5mm")


class PartSettings(Settings):
    at = setting(_vector, "Its place in the piece: x forwards, y to the left and z up.", "0 0 0")
    color = optional(types.text, "The card that it is cut from, if not the piece's.", aliases=("colour",))
    cutouts = setting(listed(block(CutoutSettings)), "Windows and other holes.", [])
    slot = setting(types.texts, "The parts that it slots into.", [])
    lock = setting(types.texts, "The folded parts that its tongues go through, to be bent over with no glue.", [])
    glue = setting(types.texts, "The parts that it is glued to.", [])
    from_ = optional(choice(*DIRECTIONS), "The side that it slides on from.")
    pair = setting(types.flag, "Whether it has a twin on the other side.", "no")


class BoxSettings(PartSettings):
    profile = required(_corners, "The side view of a folded part, as x,z corners in order.")
    width = required(_extent, "The width that the profile is extruded to.")
    open = setting(types.texts, "The faces to leave out: bottom, top, front, back, or edges' numbers.", [])
    side = optional(_corners, "The outline of its sides, if they reach past the profile as legs or tongues.")
    tabs = optional(types.texts, "The edges that have glue tabs, or `none`. Without it, all that have room do.")
    tab = setting(_extent, "The deepest that a glue tab may be.", "3.5mm")
    hinge = optional(types.positive, "The number of the edge that the sides hang from.")


class FlatSettings(PartSettings):
    outline = optional(_corners, "A flat part's corners in order.")
    path = optional(types.text, "In place of `outline`: SVG path data.")
    icon = optional(one("picture"), "In place of `outline`: a bundled icon, whose silhouette is cut.")
    height = optional(_extent, "The height that a path or an icon is scaled to.")
    symmetric = setting(types.flag, "Whether the outline is one half, to be mirrored about 0.", "no")
    plane = setting(choice("side", "front", "top"), "The plane that it lies in.", "side")
    plies = setting(types.positive, "Layers of card, glued together.", "1")


def _part(node: Node, report: Report) -> BoxSettings | FlatSettings:
    is_box = any(typed.casefold() == "profile" for typed in types.entries(node))
    return BoxSettings(node, report) if is_box else FlatSettings(node, report)


_PART = Form("block", blocks={"profile": BoxSettings, "": FlatSettings})


class PieceSettings(Settings):
    name = optional(one("words"), "What the assembly guide calls it.")
    count = setting(types.whole, "Copies of the piece.", "1")
    color = setting(types.text, "The colour of the card that it is cut from.", "white", aliases=("colour",))
    parts = required(
        named(Type(_part, {"type": ["object"], "anyOf": [BoxSettings, FlatSettings]}, _PART)),
        "Its parts, by name, in the order of assembly.",
    )
    square = optional(types.size, "The size that it must fit, in place of the board's cell.")
    note = optional(one("words"), "A last word for its steps in the assembly guide.")
    skin = optional(one("template"), "The template that draws its faces for the printed edition.")
    places = setting(types.texts, "Where copies stand in the picture: a cell or x and y, then a compass point.", [])


class CuttingSettings(Settings):
    board = optional(one("deck"), "The board whose cells the pieces must fit.")
    colors = setting(named(types.color), "Names for colours of card.", {}, aliases=("colours",))
