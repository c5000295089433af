"""A card's short columns, as rows of badges that close up round those that the card has."""

from collections.abc import Callable

from cardgen.base.geometry import Rect
from cardgen.layouts.artboard import Artboard, Look
from cardgen.layouts.boxes import cut_top, inset
from cardgen.layouts.contents import Contents, ShownField
from cardgen.render.svg.rows import even_lines


class StatRows:
    def __init__(self, contents: Contents, width: float) -> None:
        self.contents, self.width, self.gap = contents, width, 0.9 * contents.unit
        roomy = max(map(self._roomy_width, contents.stats), default=0)
        tight = [self._tight_width(stat) for stat in contents.stats]
        self.rows = self._rows_for(tight)
        # They are all one width if that takes no more rows, and else each is as much wider than it must be as can be.
        choices = [[min(roomy * share, width - 0.1)] * len(tight) for share in (1, 0.9, 0.8, 0.7, 0.6)]
        choices += [[each + more * contents.unit for each in tight] for more in (3, 2, 1, 0.5)]
        wide_enough = (widths for widths in choices if all(map(float.__ge__, widths, tight)))
        self.widths = next((widths for widths in wide_enough if self._rows_for(widths) == self.rows), tight)
        self.badge_height = contents.unit * (8.4 if self.rows < 2 else 6.7)
        self.height = self.rows * (self.badge_height + self.gap) - self.gap + 0.05 if self.rows else 0

    def _roomy_width(self, stat: ShownField) -> float:
        return self.contents.unit * max(13.5, 1.2 * len(stat.label) + 4, 2.2 * stat.width + 4)

    def _tight_width(self, stat: ShownField) -> float:
        needed = max(7.4 * self.contents.unit, 0.8 * len(stat.label) + 2, 1.2 * stat.width + 1.8)
        return min(self.width - 0.1, needed)

    def _rows_for(self, widths: list[float]) -> int:
        """For the card that has most. A deck may have many stats, and each card only a few."""
        rows = 0
        for keys in self.contents.sets_of_stats():
            own = [width for stat, width in zip(self.contents.stats, widths, strict=True) if stat.key in keys]
            fits = max(own) < self.width
            rows = max(rows, len(even_lines(own, self.gap, self.width - 0.1)) if fits else len(widths) + 1)
        return rows

    def draw(
        self,
        board: Artboard,
        box: Rect,
        plate: Callable[[Rect], None],
        value: Look,
        label: Look,
        vertical: str = "bottom",
    ) -> None:
        """`plate` draws what is behind one badge. `value` and `label` are the colours of its texts."""
        if not self.rows:
            return
        row: dict[str, Look] = {"data_row": board.frame("Stats", box), "data_wrap": "yes", "data_gap": self.gap}
        with board.group("Stats", **row, data_valign=vertical, text_align="center"):
            for stat, badge in zip(self.contents.stats, self._sample_places(box), strict=True):
                with board.group(stat.label.capitalize(), shown_if=stat.condition):
                    board.rect("Room", badge, fill="#ffffff", fill_opacity=0)
                    plate(inset(badge, 0.25 * self.contents.unit))
                    self._texts(board, stat, badge, value, label)

    def _sample_places(self, box: Rect) -> list[Rect]:
        """Where Inkscape shows them: as on a card that has them all."""
        places, waiting = [], list(self.widths)
        counts = even_lines(waiting, self.gap, box.width)
        for line, count in enumerate(reversed(counts)):
            waiting, widths = waiting[:-count], waiting[-count:]
            x = box.cx + (sum(widths) + self.gap * (count - 1)) / 2
            y = box.bottom - self.badge_height - line * (self.badge_height + self.gap)
            for width in reversed(widths):
                places.append(Rect(x - width, y, width, self.badge_height))
                x -= width + self.gap
        return places[::-1]

    def _texts(self, board: Artboard, stat: ShownField, badge: Rect, value: Look, label: Look) -> None:
        inside = inset(badge, 1.1 * min(1, self.contents.unit), badge.height * 0.09)
        inside = inside._replace(height=inside.height - badge.height * 0.05)
        upper, lower = cut_top(inside, inside.height * 0.63)
        size = upper.height * 0.98
        font = self.contents.font()
        board.text(
            "Value",
            stat.jinja,
            upper,
            font_family=font,
            font_size=size,
            font_weight="bold",
            fill=value,
            data_min_size=3.5,
        )
        board.text(
            "Label",
            stat.label,
            lower,
            font_family="Fira Sans Condensed",
            font_size=lower.height * 0.84,
            text_transform="uppercase",
            fill=label,
            data_min_size=2.5,
        )
