"""A game's statistics as a page of plots and tables."""

from collections.abc import Iterator
from typing import Any

from cardgen.base.diagnostics import plural
from cardgen.check.odds import percent
from cardgen.check.stats_text import rounded, total_cost
from cardgen.export.html_pages import html_page


def stats_page(stats: dict[str, Any]) -> bytes:
    words = {"percent": percent, "plural": plural, "rounded": rounded, "total_cost": total_cost}
    return html_page("stats.html", stats=stats, plots=_plots, cost_curve=_cost_curve, landings=_landings, **words)


def _plots(deck: dict[str, Any]) -> Iterator[tuple[str, list[tuple[str, float]], str]]:
    """Those that were asked for, each with its title and its unit."""
    for each in deck["chances"]:
        turns = [(f"Turn {n}" if n else "Opening", float(100 * chance)) for n, chance in enumerate(each["turns"])]
        yield f"The chance of at least {each['question']}", turns, "%"
    for grouping in deck["groups"]:
        values = [(each["value"] or "(blank)", each) for each in grouping["values"]]
        yield f"Copies by {grouping['by']}", [(value, each["copies"]) for value, each in values], ""
        for field in grouping["values"][0]["averages"]:
            known = [(value, mean) for value, each in values if (mean := each["averages"][field]) is not None]
            yield f"Average {field} by {grouping['by']}", [(value, round(float(n), 2)) for value, n in known], ""


def _cost_curve(deck: dict[str, Any]) -> list[tuple[str, int]]:
    return [(step["cost"], step["copies"]) for step in deck["cost_curve"]]


def _landings(track: dict[str, Any]) -> list[tuple[int, int]]:
    return [(number, round(100 * chance)) for number, chance in enumerate(track["landings"], 1)]
