"""Where a picture lies in the window that an <image> gives it."""

from typing import NamedTuple

from cardgen.base.geometry import Matrix, Rect, onto
from cardgen.game.pictures import Framing
from cardgen.render.finished_art import share_cropped
from cardgen.render.svg import values
from cardgen.render.svg.document import Element


class PictureWindow(NamedTuple):
    frame: Rect
    """A side that is 0 follows from the picture."""
    aspect: str = ""
    """As SVG's preserveAspectRatio."""
    placement: Framing | None = None
    may_crop: float = 1
    """A picture that would lose more than this share of itself is shown whole."""
    inset: str | None = None
    """If there is one, a cut-out is shown whole, this far inside the frame."""

    @classmethod
    def of(cls, element: Element, frame: Rect, placement: Framing | None) -> "PictureWindow":
        return cls(
            frame,
            element.get("preserveAspectRatio") or "",
            placement,
            values.fraction(element.get("data-crop", "1")),
            element.get("data-inset"),
        )

    def sized_for(self, picture: Rect) -> "PictureWindow":
        """https://www.w3.org/TR/SVG2/geometry.html#Sizing"""
        frame = self.frame
        scale = frame.width / picture.width or frame.height / picture.height or 1
        width, height = frame.width or picture.width * scale, frame.height or picture.height * scale
        return self._replace(frame=frame._replace(width=width, height=height))

    def placing(self, picture: Rect, is_cut_out: bool = False) -> Matrix:
        """From the picture's units to the frame's. A cut-out has no ground of its own, as an icon has none."""
        frame = self.frame
        if self.placement:
            return _zoomed(picture, frame, self.placement)
        if is_cut_out and self.inset is not None:
            return self.placing_whole(picture)
        lost = share_cropped(picture.width / picture.height, frame.width / frame.height)
        aspect = self.aspect.replace("slice", "meet") if lost > self.may_crop else self.aspect
        return values.fitted(picture, frame, aspect)

    def placing_whole(self, picture: Rect) -> Matrix:
        """Never cropped or stretched."""
        aspect = self.aspect.replace("slice", "meet").replace("none", "")
        return values.fitted(picture, _inside(self.frame, self.inset or "0"), aspect)


def _inside(frame: Rect, typed: str) -> Rect:
    """One margin is a share of the shorter side. Four are the top, right, bottom and left, as in CSS."""
    match [values.fraction(word) for word in typed.split()]:
        case [share] if share < 0.5:
            return frame.grown(-share * min(frame.width, frame.height))
        case [top, right, bottom, left] if max(top + bottom, left + right) < 1:
            return onto(frame).rect(Rect(left, top, 1 - left - right, 1 - top - bottom))
    raise values.bad_value(typed, 'a data-inset that leaves some room, such as "10%" or "5% 10% 40% 10%"')


def _zoomed(picture: Rect, frame: Rect, placement: Framing) -> Matrix:
    """The focus comes as near to the middle of the frame as it can without leaving a gap."""
    scale = placement.zoom * max(frame.width / picture.width, frame.height / picture.height)
    width, height = picture.width * scale, picture.height * scale
    x = min(frame.x, max(frame.right - width, frame.cx - placement.across * width))
    y = min(frame.y, max(frame.bottom - height, frame.cy - placement.down * height))
    return onto(Rect(x, y, width, height)) @ onto(picture).inverted()
