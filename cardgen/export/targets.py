"""Every kind of output: what is checked before it is made, and the function that turns a Draft into its files."""

from collections.abc import Callable
from functools import partial
from importlib import import_module
from typing import NamedTuple

from cardgen.build import Draft
from cardgen.export.output import Output
from cardgen.game.model import BOX, DIE, Game
from cardgen.record.built import EVERY_KIND, FACE_KINDS, PIECES


class Target(NamedTuple):
    function: str
    """In this package, and imported only when it is needed, since each brings slow libraries of its own."""
    checks: tuple[Callable[[Draft], None], ...]
    """These come first, so that one run tells of all the faults. The function may ask the draft for more."""
    kinds: tuple[str, ...] = EVERY_KIND
    """What it writes, and so what --only may name."""
    prints: tuple[str, ...] = ()
    """The kinds of thing that it gets onto the table, for `printed` to record."""
    is_final: bool = False
    """Whether it is for other people, and so has no revision marks."""

    def check(self, draft: Draft) -> None:
        draft.selection.require(self.kinds)
        for check in self.checks:
            check(draft)
        draft.conclude()

    def output(self, draft: Draft) -> Output:
        module, _, name = self.function.partition(".")
        output: Output = getattr(import_module(f"cardgen.export.{module}"), name)(draft)
        return output


def _begin_early(draft: Draft) -> None:
    draft.renderer.chores.append(partial(_load_libraries, draft.game))
    _ = draft.rendered
    from cardgen.export.printing import begin_early

    begin_early(draft)


def _load_libraries(game: Game) -> None:
    """Later on, the helpers would have to wait for these."""
    for module in ("cardgen.export.printing", "cardgen.export.as_built", "filelock"):
        import_module(module)
    if game.rules:
        import_module("cardgen.pages.rulebook.compose")
        import_module("cardgen.pages.rulebook.layout")
    if any(component.kind in (BOX, DIE) for component in game.components()):
        import_module("cardgen.export.carton_files")


_FACES = (Draft.check_faces,)
_PICTURES = (Draft.check_pixels, Draft.check_faces)
_PAGES = (Draft.check_pixels, Draft.check_pages)
_SINCE_PRINTING = (Draft.check_record, Draft.check_pages)
_CUT_OUT = ("card", "token")

TARGETS = {
    "build": Target("printing.everything", (Draft.check_pixels, _begin_early, Draft.check_pages), prints=EVERY_KIND),
    "changed": Target("reprint.changed_pdf", (Draft.check_pixels, *_SINCE_PRINTING), prints=EVERY_KIND),
    "printed": Target("printed.printed", _SINCE_PRINTING),
    "diff": Target("changes.diff", _SINCE_PRINTING),
    "cut": Target("cutting.all_cut_files", (Draft.check_pages,), (PIECES, "box", "die")),
    "print-then-cut": Target(
        "print_then_cut.print_then_cut", (*_FACES, Draft.check_skins), (*_CUT_OUT, PIECES), _CUT_OUT
    ),
    "silhouette": Target("silhouette.silhouette_files", _FACES, _CUT_OUT, _CUT_OUT),
    "png": Target("print_shop.print_shop_images", _PICTURES, FACE_KINDS),
    "shop": Target("print_shop.print_shop_images", _PICTURES, FACE_KINDS, FACE_KINDS, is_final=True),
    "press": Target("press.press_files", _PICTURES, ("card",), ("card",), is_final=True),
    "tts": Target("tabletop.tabletop_simulator", _FACES, is_final=True),
    "vtt": Target("browser_table.virtual_tabletop", _FACES, is_final=True),
    "screentop": Target("table_presets.screentop", _FACES, is_final=True),
    "tabletopia": Target("table_presets.tabletopia", _FACES, is_final=True),
    "list": Target("card_list.card_list", _PICTURES, is_final=True),
    "itch": Target("itch.itch_zip", _PAGES, is_final=True),
}
