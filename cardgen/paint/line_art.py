"""A face's artwork in; its outlines on white out, to save ink."""

from PIL import Image, ImageChops, ImageFilter

_LINE, _RIM = 0.35, 0.5
"""Widths, in millimetres."""
_STEP = 51
_STRONGER = 14
"""The levels by which a colour has to be stronger than what is round it to get a rim."""


def line_art(image: Image.Image, pixels_to_a_millimetre: float) -> Image.Image:
    """Every flat colour turns white. It keeps a thin rim, since a red route has to be told from a blue one."""
    grey = image.convert("L")
    darker = ImageChops.subtract(grey.filter(ImageFilter.BoxBlur(_LINE * pixels_to_a_millimetre)), grey)
    lines = darker.point(lambda level: 255 if level < 10 else max(70, 255 - level * 3))
    red, green, blue = image.split()
    most = ImageChops.lighter(ImageChops.lighter(red, green), blue)
    least = ImageChops.darker(ImageChops.darker(red, green), blue)
    strength = ImageChops.subtract(most, least)
    stronger = ImageChops.subtract(strength, strength.filter(ImageFilter.BoxBlur(_RIM * pixels_to_a_millimetre)))
    rims = stronger.point(lambda level: 255 if level > _STRONGER else 0)
    if not rims.getbbox():
        return lines
    # Three channels take far more room in a PDF than one, unless they have few levels.
    return Image.composite(image, lines.convert("RGB"), rims).point(lambda level: round(level / _STEP) * _STEP)
