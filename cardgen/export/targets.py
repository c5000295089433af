"""Every kind of output: what it needs made, and the function that turns a Draft into its files."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import NamedTuple

from cardgen.base.units import PAPERS
from cardgen.build import Needs
from cardgen.pages.page import Page
from cardgen.record.built import PAGES, PIECES


@dataclass
class Output:
    files: Iterable[tuple[str, bytes]]
    replaces: tuple[str, ...] = ()
    """Patterns for those of cardgen's own earlier files that would now be stale."""
    remarks: list[str] = field(default_factory=list)
    pages: dict[str, list[Page]] = field(default_factory=dict)
    """Those of its files that need a word on how to print them."""
    is_quiet: bool = False
    """Whether its files are cardgen's own, and not worth listing."""
    updates_the_set: bool = False
    """With --only: whether its files join those of the whole game, and are not an excerpt."""
    record: tuple[Path, bytes] | None = None
    """A print record, to be written along with the files."""


class Target(NamedTuple):
    module: str
    function: str
    needs: Needs
    prints: tuple[str, ...] = ()
    """The kinds of thing that it gets onto the table, for `printed` to record."""

    def exporter(self) -> Callable[..., Output]:
        """Imported when it is needed, since each brings slow libraries of its own."""
        exporter: Callable[..., Output] = getattr(import_module(f"cardgen.export.{self.module}"), self.function)
        return exporter


_FLAT = ("card", "token", "board", "die", "divider", "box")
EVERY_KIND = (*_FLAT, PAGES, PIECES)
_CUT_OUT = ("card", "token")
_BOTH_PAPERS = (PAPERS["a4"], PAPERS["letter"])
TARGETS = {
    "build": Target("printing", "everything", Needs(pages=True, full_size=True), EVERY_KIND),
    "changed": Target("reprint", "changed_pdf", Needs(pages=True, full_size=True, record=True), EVERY_KIND),
    "printed": Target("printed", "printed", Needs(pages=True, record=True)),
    "diff": Target("changes", "diff", Needs(pages=True, record=True)),
    "cut": Target("carton_files", "all_cut_files", Needs(pages=True, kinds=("piece", "box", "die"))),
    "print-then-cut": Target(
        "print_then_cut", "print_then_cut", Needs(skins=True, kinds=("card", "token", "piece")), _CUT_OUT
    ),
    "silhouette": Target("silhouette", "silhouette_files", Needs(kinds=_CUT_OUT), _CUT_OUT),
    "png": Target("print_shop", "print_shop_images", Needs(full_size=True, kinds=_FLAT)),
    "shop": Target("print_shop", "print_shop_images", Needs(full_size=True, marks=False, kinds=_FLAT), _FLAT),
    "press": Target("press", "press_files", Needs(full_size=True, marks=False, kinds=("card",)), ("card",)),
    "tts": Target("tabletop", "tabletop_simulator", Needs(general_backs=True, models=True, marks=False)),
    "vtt": Target("browser_table", "virtual_tabletop", Needs(general_backs=True, marks=False)),
    "screentop": Target("table_presets", "screentop", Needs(general_backs=True, marks=False)),
    "tabletopia": Target("table_presets", "tabletopia", Needs(general_backs=True, marks=False)),
    "itch": Target("itch", "itch_zip", Needs(True, _BOTH_PAPERS, full_size=True, banner=True, marks=False)),
}
