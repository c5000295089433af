"""A scene as a flat list, in the order that it is painted; and the scene again, with some of that list changed."""

from collections.abc import Iterator, Mapping
from typing import NamedTuple, TypeAlias

from cardgen.base.geometry import Matrix, Rect
from cardgen.scene.nodes import Face, Group, Layer, Node, Nodes, Shape, box_of

Address: TypeAlias = tuple[int, ...]


class LeafNode(NamedTuple):
    """A node that holds no others, with what its groups do to it."""

    node: Node
    address: Address = ()
    matrix: Matrix = Matrix()
    """From its parent to the scene."""
    clips: tuple[Shape, ...] = ()
    """In the scene's units."""
    is_mixed: bool = False
    """Whether a group fades, masks or blends it."""
    text: Group | None = None
    is_trim: bool = False

    def placed(self) -> Node:
        node: Node = Group((self.node,), self.matrix)
        for clip in self.clips:
            node = Group((node,), clip=clip)
        return node

    @property
    def box(self) -> Rect | None:
        return box_of(self.placed())


def parts_of(nodes: Nodes, outer: LeafNode = LeafNode(Group(()))) -> Iterator[LeafNode]:  # noqa: B008
    for index, node in enumerate(nodes):
        part = outer._replace(node=node, address=(*outer.address, index))
        if isinstance(node, Group):
            clips = (node.clip._replace(matrix=part.matrix @ node.clip.matrix),) if node.clip else ()
            part = part._replace(
                matrix=part.matrix @ node.matrix,
                clips=part.clips + clips,
                is_mixed=part.is_mixed or bool(node.mask) or node.opacity < 1 or node.is_blended,
                text=node if node.role == "text" else part.text,
                is_trim=part.is_trim or node.role == "trim",
            )
        yield from parts_of(node.nodes, part) if isinstance(node, Group | Layer | Face) else (part,)


def with_parts(nodes: Nodes, changes: Mapping[Address, Node | None]) -> Nodes:
    """None takes a part out."""
    inner: dict[int, dict[Address, Node | None]] = {}
    for (index, *rest), change in changes.items():
        inner.setdefault(index, {})[tuple(rest)] = change

    def changed(node: Node, within: Mapping[Address, Node | None]) -> Node | None:
        if not isinstance(node, Group | Layer | Face):
            return within[()]
        kept = with_parts(node.nodes, within)
        return node._replace(nodes=kept) if isinstance(node, Group) else Group(kept)

    results = (changed(node, inner[index]) if index in inner else node for index, node in enumerate(nodes))
    return tuple(node for node in results if node is not None)
