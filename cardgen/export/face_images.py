"""Many faces as PNGs, over all cores."""

import base64
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache

from cardgen.base.geometry import Rect, pixel_size, rotation
from cardgen.base.progress import counted
from cardgen.base.units import INCH
from cardgen.base.workers import spread
from cardgen.scene.nodes import Face, Group, Layer

_WORTH_SHARING = 6
_LARGER_THAN_A_CARD = 12_000_000
"""In bytes."""


@dataclass(frozen=True)
class Shot:
    name: str
    face: Face
    area: Rect
    pixels: tuple[int, int]
    dpi: float
    is_turned: bool = False

    @property
    def size_in_file(self) -> tuple[int, int]:
        width, height = self.pixels
        return (height, width) if self.is_turned else (width, height)

    @classmethod
    def trimmed(cls, name: str, face: Face, dpi: float) -> "Shot":
        trim = Rect(0, 0, *face.size)
        return cls(name, face, trim, pixel_size(trim, dpi), dpi)


@cache
def _keep_freed_memory() -> None:
    """glibc gives each freed picture's pages back, and a fifth of the time then goes on fetching them again.

    Once it has freed a larger block, it keeps them: see M_MMAP_THRESHOLD in mallopt(3).
    """
    bytes(_LARGER_THAN_A_CARD)


def png_of(_: None, shot: Shot) -> bytes:
    from cardgen.paint.png import scene_png

    _keep_freed_memory()
    turn = rotation(-90 if shot.is_turned else 0)
    return scene_png([Group((shot.face,), turn)], turn.rect(shot.area), shot.size_in_file, shot.dpi)


def png_files(shots: Sequence[Shot]) -> Iterator[tuple[str, bytes]]:
    # Faces that share layers come together, so that those are painted once.
    ordered = sorted(shots, key=lambda shot: [node.digest for node in shot.face.nodes if isinstance(node, Layer)])
    for shot, png in counted(spread(png_of, None, ordered, _WORTH_SHARING), len(shots), "drawing PNGs"):
        yield shot.name, png


def small_pngs(faces: Mapping[str, Face], longest: int) -> dict[str, bytes]:
    return dict(png_files([Shot.trimmed(name, face, longest / max(face.size) * INCH) for name, face in faces.items()]))


def media_type(picture: bytes) -> str:
    return "image/jpeg" if picture.startswith(b"\xff\xd8") else "image/png"


def data_link(picture: bytes) -> str:
    return f"data:{media_type(picture)};base64,{base64.b64encode(picture).decode()}" if picture else ""
