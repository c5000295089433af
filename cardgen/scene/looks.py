"""Other ways to print a face, each as a face of its own."""

from collections.abc import Iterable, Iterator
from typing import Literal

from cardgen.base.colors import Color
from cardgen.base.geometry import Rect
from cardgen.scene.digests import face_of
from cardgen.scene.lettering import word_boxes
from cardgen.scene.nodes import Face, Glyphs, Group, Layer, Node, Nodes, Raster, Shape, box_of, descendants, reach
from cardgen.scene.parts import parts_of
from cardgen.scene.paths import is_rect

_LOW_INK_TEXT = Color(0.1, 0.1, 0.1)


def overprinted(face: Face, *nodes: Node) -> Face:
    return face_of(face.size, (*face.nodes, *nodes))


def _is_text(node: Node) -> bool:
    return isinstance(node, Group) and (node.role == "text" or all(map(_is_text, node.nodes)))


def without_text(nodes: Iterable[Node]) -> Nodes:
    artwork = (node for node in nodes if not _is_text(node))
    return tuple(node._replace(nodes=without_text(node.nodes)) if isinstance(node, Group) else node for node in artwork)


def rasterised(face: Face, look: Literal["on-white", "edges"]) -> Face:
    """The artwork as one picture under live text."""
    artwork, texts = _parted(face.nodes, ())
    return face_of(face.size, (Raster(artwork, face.box, look), *(_in_dark_ink(texts) if look == "edges" else texts)))


def _parted(nodes: Nodes, later: Nodes) -> tuple[Nodes, Nodes]:
    """Text that is masked, blended or may be covered stays in the artwork, under a copy that can be searched."""
    artwork: list[Node] = []
    texts: list[Node] = []
    for index, node in enumerate(nodes):
        over = (*(each for each in nodes[index + 1 :] if not _is_text(each)), *later)
        is_simple = isinstance(node, Group) and not node.mask and not node.is_blended
        if is_simple and _is_text(node) and not _may_cover(over, node):
            texts.append(node)
        elif is_simple and isinstance(node, Group) and not node.role and node.opacity == 1:
            inner, words = _parted(node.nodes, over)
            artwork.append(node._replace(nodes=inner))
            if words:
                texts.append(node._replace(nodes=words, blend=""))
        else:
            artwork.append(node)
            texts += _searchable([node])
    return tuple(artwork), tuple(texts)


def _searchable(nodes: Iterable[Node]) -> list[Node]:
    lines = ((node, matrix) for node, matrix in descendants(nodes) if isinstance(node, Glyphs))
    return [line._replace(fill=None, matrix=matrix @ line.matrix) for line, matrix in lines]


def surely_seen_words(nodes: Nodes) -> list[Node]:
    """A searchable copy of each line that nothing clips, fades or covers. For nodes that a filter turns into pixels."""
    words: list[Node] = []
    covers: list[Rect] = []
    for part in reversed(list(parts_of(nodes))):
        node = part.node
        if isinstance(node, Glyphs):
            line = node._replace(fill=None, matrix=part.matrix @ node.matrix)
            box = line.matrix.rect(line.ink)
            is_whole = all(_holds(clip, box) for clip in part.clips)
            is_faint = part.is_mixed or (node.fill is not None and node.fill.alpha == 0)
            if is_whole and not is_faint and not any(map(box.overlaps, covers)):
                words.append(line)
        elif not part.text and (cover := part.box) and not (isinstance(node, Shape) and _is_line(node)):
            covers.append(cover)
    return words[::-1]


def _holds(clip: Shape, box: Rect) -> bool:
    is_upright = not (clip.matrix.b or clip.matrix.c)
    return is_upright and is_rect(clip.path) and box.overhang(clip.matrix.rect(clip.path.box)) <= 0


def _is_line(shape: Shape) -> bool:
    return not shape.fill and shape.pen.width * shape.matrix.magnification < 1


def _may_cover(artwork: Iterable[Node], text: Node) -> bool:
    box = box_of(text)
    return box is not None and any(_may_lie_on(node, text, box) for node in artwork)


def _may_lie_on(node: Node, text: Node, text_box: Rect) -> bool:
    box = box_of(node)
    if box is None or not box.overlaps(text_box):
        return False
    if isinstance(node, Group | Layer):
        return _may_cover(without_text(node.nodes), text)
    if isinstance(node, Shape) and not node.fill and is_rect(node.path):
        inside_the_frame = node.matrix.rect(node.path.box.grown(-reach(node.pen)))
        return text_box.overhang(inside_the_frame) > 0
    lines = ((line, matrix) for line, matrix in descendants([text]) if isinstance(line, Glyphs))
    return any(box.overlaps(matrix.rect(word)) for line, matrix in lines for word in word_boxes(line))


def _in_dark_ink(nodes: Iterable[Node]) -> Iterator[Node]:
    for node in nodes:
        if isinstance(node, Group):
            if node.role != "trim":
                yield node._replace(nodes=tuple(_in_dark_ink(node.nodes)))
        elif isinstance(node, Shape):
            yield node._replace(fill=_darkened(node.fill), stroke=_darkened(node.stroke))
        elif isinstance(node, Glyphs):
            yield node._replace(fill=_darkened(node.fill))
        else:
            yield node


def _darkened(ink: object) -> Color | None:
    if isinstance(ink, Color):
        return _LOW_INK_TEXT.faded(ink.alpha) if ink.luminance > 0.25 else ink
    return _LOW_INK_TEXT if ink else None
