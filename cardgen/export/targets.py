"""Every kind of output: what it needs made, and the function that turns a Draft into its files."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from importlib import import_module
from typing import NamedTuple

from cardgen.base.units import PAPERS
from cardgen.build import Needs
from cardgen.pages.page import Page


@dataclass
class Output:
    files: Iterable[tuple[str, bytes]]
    replaces: tuple[str, ...] = ()
    """Patterns for files of an earlier run that would now be stale."""
    remarks: list[str] = field(default_factory=list)
    pages: dict[str, list[Page]] = field(default_factory=dict)
    """Those of its files that need a word on how to print them."""
    is_quiet: bool = False
    """Whether its files are cardgen's own, and not worth listing."""


class Target(NamedTuple):
    module: str
    function: str
    needs: Needs

    def exporter(self) -> Callable[..., Output]:
        """Imported when it is needed, since each brings slow libraries of its own."""
        exporter: Callable[..., Output] = getattr(import_module(f"cardgen.export.{self.module}"), self.function)
        return exporter


_FLAT = ("card", "token", "board", "die", "divider", "box")
TARGETS = {
    "build": Target("printing", "everything", Needs(pages=True, full_size=True)),
    "changed": Target("changes", "changed_pdf", Needs(pages=True, full_size=True, record=True)),
    "printed": Target("changes", "printed", Needs(pages=True, record=True)),
    "diff": Target("changes", "diff", Needs(pages=True, record=True)),
    "cut": Target("carton_files", "all_cut_files", Needs(pages=True, kinds=("piece", "box", "die"))),
    "print-then-cut": Target("print_then_cut", "print_then_cut", Needs(skins=True, kinds=("card", "token", "piece"))),
    "silhouette": Target("silhouette", "silhouette_files", Needs(kinds=("card", "token"))),
    "png": Target("print_shop", "print_shop_images", Needs(full_size=True, kinds=_FLAT)),
    "shop": Target("print_shop", "print_shop_images", Needs(full_size=True, marks=False, kinds=_FLAT)),
    "press": Target("press", "press_files", Needs(full_size=True, marks=False, kinds=("card",))),
    "tts": Target("tabletop", "tabletop_simulator", Needs(general_backs=True, models=True, marks=False)),
    "vtt": Target("browser_table", "virtual_tabletop", Needs(general_backs=True, marks=False)),
    "screentop": Target("table_presets", "screentop", Needs(general_backs=True, marks=False)),
    "tabletopia": Target("table_presets", "tabletopia", Needs(general_backs=True, marks=False)),
    "itch": Target("itch", "itch_zip", Needs(True, (PAPERS["a4"], PAPERS["letter"]), full_size=True, banner=True)),
}
