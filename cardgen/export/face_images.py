"""Many faces as PNGs, over all cores."""

import base64
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from cardgen.base.geometry import Rect, pixel_size, rotation
from cardgen.base.progress import counted
from cardgen.base.units import INCH
from cardgen.base.workers import spread
from cardgen.scene.nodes import Face, Group, Layer


@dataclass(frozen=True)
class Shot:
    name: str
    face: Face
    area: Rect
    pixels: tuple[int, int]
    dpi: float
    is_turned: bool = False

    @classmethod
    def trimmed(cls, name: str, face: Face, dpi: float) -> "Shot":
        trim = Rect(0, 0, *face.size)
        return cls(name, face, trim, pixel_size(trim, dpi), dpi)


def png_of(_: None, shot: Shot) -> bytes:
    from cardgen.paint.png import scene_png

    turn, (width, height) = rotation(-90 * shot.is_turned), shot.pixels
    size = (height, width) if shot.is_turned else (width, height)
    return scene_png([Group((shot.face,), turn)], turn.rect(shot.area), size, shot.dpi)


def png_files(shots: Sequence[Shot]) -> Iterator[tuple[str, bytes]]:
    # Faces that share layers come together, so that those are painted once.
    ordered = sorted(shots, key=lambda shot: [node.digest for node in shot.face.nodes if isinstance(node, Layer)])
    return ((shot.name, png) for shot, png in counted(spread(png_of, None, ordered, 6), len(shots), "drawing PNGs"))


def small_pngs(faces: Mapping[str, Face], longest: int) -> dict[str, bytes]:
    return dict(png_files([Shot.trimmed(name, face, longest / max(face.size) * INCH) for name, face in faces.items()]))


def data_link(png: bytes) -> str:
    return f"data:image/png;base64,{base64.b64encode(png).decode()}" if png else ""
