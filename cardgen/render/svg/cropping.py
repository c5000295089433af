"""Cuts nodes to a rectangle."""

from cardgen.base.geometry import Matrix, Rect
from cardgen.scene.nodes import Group, Node, Shape, bounds_of
from cardgen.scene.paths import rect_path


def cropped(nodes: list[Node], frame: Rect, matrix: Matrix) -> list[Node]:
    """Only what is inside `frame`, with no clip unless one is needed. `matrix` takes the frame to the face."""
    box = bounds_of(nodes)
    if box is None or matrix.inverted().rect(box).overhang(frame) * matrix.magnification < 1e-4:
        return nodes
    return [Group(tuple(nodes), clip=Shape(rect_path(frame), matrix=matrix))]
