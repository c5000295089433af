"""sRGB in; the four inks of a press out, through its ICC profile and within its limit on total ink."""

import io
from collections import Counter
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from PIL import Image, ImageCms, ImageFilter

from cardgen.base import limits
from cardgen.base.assets import TEMPLATES
from cardgen.base.colors import Color
from cardgen.base.diagnostics import Problem

Cmyk: TypeAlias = tuple[int, ...]
"""Each ink from 0 to FULL."""
FULL = 255
BLACK_INK: Cmyk = (0, 0, 0, FULL)
BUNDLED_PROFILE = TEMPLATES / "press" / "ISOcoated_v2_300_bas.icc"

_GRID = 52
"""Steps of 5 levels, so that each point of the table is a colour that 8 bits can hold."""
_ROUNDING = 3
_BLACK, _GREY, _TINTED_BLACK = 51, 14, 51
"""Levels: the brightest channel of what counts as black, and how far apart the channels of a grey may be."""
_CHROMA_LOST, _SHARE_LOST = 28, 0.35
_HINT = "give the .icc file that your printer names, or leave out --profile"


class Fading(NamedTuple):
    color: str
    printed: str
    share: float
    """Of the picture, with all its other colours that fade."""


class Inks:
    def __init__(self, profile: Path | None, limit: int) -> None:
        """`limit` is in percent, of which one solid ink is 100."""
        self.profile = read_profile(profile or BUNDLED_PROFILE)
        self.most = limit * FULL // 100
        self.name = _description(self.profile) or (profile or BUNDLED_PROFILE).stem
        levels = np.linspace(0, FULL, _GRID).round()
        colors = np.stack(np.meshgrid(levels, levels, levels, indexing="ij")[::-1], -1).reshape(-1, 3)
        inks = self._converted(colors, "RGB", "CMYK").astype(float)
        # Some profiles leave a trace of ink on white, which would print as a haze of dots.
        inks[-1] = 0
        heavy = inks.sum(1) > self.most - _ROUNDING
        inks[heavy] = self._lightened(inks[heavy]) if heavy.any() else 0
        self._table = ImageFilter.Color3DLUT(_GRID, (inks / FULL).astype(np.float32).ravel(), 4, "CMYK")
        tints = np.arange(FULL + 1)
        lightness = self._lab(np.outer(tints, (0, 0, 0, 1)), "CMYK")[:, 0]
        wanted = self._lab(np.outer(tints, (1, 1, 1)), "RGB")[:, 0]
        self._black_for_grey = np.abs(wanted[:, None] - lightness).argmin(1).astype(np.uint8)

    def _converted(self, pixels: Any, source: str, target: str) -> Any:
        image = Image.frombytes(source, (len(pixels), 1), np.asarray(pixels).round().astype(np.uint8).tobytes())
        return np.asarray(_transform(self.profile, source, target).apply(image))[0]

    def _lab(self, pixels: Any, mode: str) -> Any:
        lab = self._converted(pixels, mode, "LAB")
        return np.column_stack([lab[:, 0] / 2.55, lab[:, 1:].astype(np.int8)])

    def _lightened(self, inks: Any) -> Any:
        """Black takes the place of the other three, by as much as keeps each colour nearest to what it was."""
        wanted, colored, black = self._lab(inks, "CMYK"), inks[:, :3], inks[:, 3:]
        trials = []
        for share in np.linspace(0, 1, 17):
            more = black + (FULL - black) * share
            room = self.most - _ROUNDING - more
            for evenly in (0, 0.5, 1):
                less = np.maximum(colored - evenly * (colored.sum(1, keepdims=True) - room) / 3, 0)
                less *= np.minimum(1, room / np.maximum(less.sum(1, keepdims=True), 1))
                trials.append(np.hstack([less, more]).astype(np.float32))
        errors = [np.square(self._lab(trial, "CMYK") - wanted).sum(1) for trial in trials]
        return np.stack(trials)[np.argmin(errors, 0), np.arange(len(inks))]

    def separated(self, image: Image.Image) -> Image.Image:
        return image.filter(self._table)

    def for_small_text(self, image: Image.Image, was_black: bool = False) -> Image.Image:
        """Blacks and greys are in black ink alone, since four inks never quite line up."""
        colors, inks = np.asarray(image), np.array(self.separated(image))
        is_black, is_grey = colors.max(2) <= _BLACK, np.ptp(colors, 2) <= (_TINTED_BLACK if was_black else _GREY)
        inks[is_grey, :3], inks[is_grey, 3] = 0, self._black_for_grey[np.asarray(image.convert("L"))[is_grey]]
        inks[is_black] = BLACK_INK
        return Image.frombytes("CMYK", image.size, inks.tobytes())

    def fading(self, image: Image.Image) -> Fading | None:
        """The commonest of its colours that will print much duller."""
        colors, inks = np.asarray(image).reshape(-1, 3), np.asarray(self.separated(image)).reshape(-1, 4)
        before, after = (np.hypot(*self._lab(*each)[:, 1:].T) for each in ((colors, "RGB"), (inks, "CMYK")))
        fades = before - after > np.maximum(_CHROMA_LOST, before * _SHARE_LOST)
        if not fades.any():
            return None
        color = Counter(map(bytes, colors[fades])).most_common(1)[0][0]
        inked = self.separated(Image.frombytes("RGB", (1, 1), color))
        printed = _transform(self.profile, "CMYK", "RGB").apply(inked).tobytes()
        return Fading(f"#{color.hex()}", f"#{printed.hex()}", float(fades.mean()))


def swatch(color: Color) -> Image.Image:
    return Image.new("RGB", (1, 1), tuple(round(channel * FULL) for channel in color[:3]))


def is_black(color: Color) -> bool:
    return round(max(color[:3]) * FULL) <= _BLACK


def read_profile(path: Path) -> bytes:
    try:
        limits.enforce(path.stat().st_size, limits.PICTURE_FILE_BYTES, "bytes in a file")
        data = path.read_bytes() if path.is_file() else b""
    except OSError as error:
        raise Problem("bad-profile", f'"{path}" can\'t be read: {error.strerror}', _HINT) from error
    if (data[36:40], data[12:20]) != (b"acsp", b"prtrCMYK"):
        raise Problem("bad-profile", f'"{path}" is not the ICC profile of a CMYK press', _HINT)
    if data[8] > 2:
        message = f'"{path}" is an ICC profile of version {data[8]}, which PDF/X-1a can\'t hold'
        raise Problem("bad-profile", message, "ask your printer for version 2")
    try:
        for source, target in (("RGB", "CMYK"), ("CMYK", "LAB"), ("CMYK", "RGB")):
            _transform(data, source, target)
    except (OSError, ImageCms.PyCMSError) as error:
        raise Problem("bad-profile", f'the profile "{path}" is damaged', _HINT) from error
    return data


def _opened(profile: bytes) -> ImageCms.ImageCmsProfile:
    return ImageCms.ImageCmsProfile(io.BytesIO(profile))


def _description(profile: bytes) -> str:
    try:
        return " ".join((_opened(profile).profile.profile_description or "").split())
    except ValueError:  # It has a letter outside ASCII, which its inks are none the worse for.
        return ""


@lru_cache(maxsize=8)
def _transform(profile: bytes, source: str, target: str) -> ImageCms.ImageCmsTransform:
    """Relative colorimetric: what the press can reach stays as it is, and the screen's black becomes the press's."""
    spaces: dict[str, Any] = {"RGB": ImageCms.createProfile("sRGB"), "LAB": ImageCms.createProfile("LAB")}
    spaces["CMYK"] = _opened(profile)
    intent, flags = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
    return ImageCms.buildTransform(spaces[source], spaces[target], source, target, intent, flags)
