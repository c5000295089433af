"""Many faces as PNGs, over all cores."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from cardgen.geometry import Rect, pixel_size
from cardgen.progress import counted
from cardgen.render.face import Face
from cardgen.render.kit import Kit
from cardgen.workers import spread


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


def png_of(kit: Kit, shot: Shot) -> bytes:
    from cardgen.export.png import face_image, png_bytes

    image = face_image(shot.face, shot.area, shot.pixels, kit.icon_artwork)
    return png_bytes(image.rotate(90, expand=True) if shot.is_turned else image, shot.dpi)


def png_files(shots: Sequence[Shot], kit: Kit) -> Iterator[tuple[str, bytes]]:
    # Faces that share artwork come together, so that it is rasterised once.
    ordered = sorted(shots, key=lambda shot: shot.face.artwork_digest)
    return ((shot.name, png) for shot, png in counted(spread(png_of, kit, ordered, 6), len(shots), "drawing PNGs"))
