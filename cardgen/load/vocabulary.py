"""Reads `icons:` and `keywords:`."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from cardgen.base.assets import GameFiles, find_file, is_picture, split_part
from cardgen.base.diagnostics import Problem, Report, placed_at
from cardgen.base.picture_files import picture_size
from cardgen.game.headers import HEADERS, with_translations
from cardgen.game.icons import Icon, find_icon, icon_key
from cardgen.game.schema import types
from cardgen.game.schema.decks import SourceSettings
from cardgen.game.schema.game import GameSettings, IconSettings, KeywordSettings
from cardgen.game.values import Entries, Items, Node, Value
from cardgen.game.vocabulary import Keyword
from cardgen.load.sheet_kinds import KEYWORD_HEADERS
from cardgen.load.sources import Sources, names_a_source

_WIDEST = 8
KEYWORD_COLUMNS = {name: key for key, each in KeywordSettings.declared.items() for name in (key, *each.aliases)}
KEYWORD_COLUMNS |= dict.fromkeys(("meaning", "definition", *HEADERS["text"]), "reminder")


def read_icons(game: GameSettings, folder: Path, report: Report) -> tuple[dict[str, Icon], dict[str, Icon]]:
    """Icons by name, for `{name}`, and by literal token, for keys such as `:gold:`."""
    named: dict[str, Icon] = {}
    symbols: dict[str, Icon] = {}
    for key, node in game.icons:
        with report.catching(node.origin):
            if key.replace("-", "").replace("_", "").replace(" ", "").isalnum():
                named[icon_key(key)] = _icon(node, named, folder, report)
            elif key.strip():
                symbols[str(key)] = _icon(node, named, folder, report)
    return named, symbols


def _icon(node: Node, named: Mapping[str, Icon], folder: Path, report: Report) -> Icon:
    if isinstance(node, Entries):
        typed = IconSettings(node, report)
        return replace(_icon(typed.icon, named, folder, report), color=typed.color)
    with placed_at(node.origin):
        name = types.text(node)
        if is_picture(name):
            whole, part = split_part(name)
            file = find_file(whole, folder, kind="image")
            if part:
                return Icon(part, file=file, part=part)
            return Icon(Path(name).stem, file=file, aspect=min(max(1, _aspect(file)), _WIDEST))
        return find_icon(name.strip("{}"), named)


def _aspect(file: Path) -> float:
    """One that can't be read counts as square here, and is reported when it is drawn."""
    with suppress(Problem):
        size = picture_size(GameFiles(file.parent).content(file), file.name)
        return size.width / size.height
    return 1


def keywords_with_source(game: GameSettings, sources: Sources, languages: Collection[str]) -> Node:
    """With the rows of their `source:`, if they have one, as if those had been typed here."""
    typed = game.typed.get("keywords", Entries(game.origin))
    if not (isinstance(typed, Entries) and names_a_source(typed)):
        return typed
    settings, keywords = Entries(typed.origin), Entries(typed.origin)
    for key, value in typed.items():
        if SourceSettings.called(key):
            settings[key] = value
        else:
            keywords[key] = value
    with game.report.catching(typed.origin):
        for row in sources.rows(SourceSettings(settings, game.report), "keywords", KEYWORD_HEADERS):
            cells = {key: types.text(cell) for key, cell in with_translations(types.entries(row), languages).items()}
            name = cells.get("keyword") or cells.get("name") or next(iter(cells.values()))
            own = Entries(row.origin)
            if keywords.setdefault(name, own) is not own:
                game.report.error("duplicate-key", name.origin, f'the keyword "{name}" is given twice', "remove one")
            own.update({KEYWORD_COLUMNS[key]: cell for key, cell in cells.items() if key in KEYWORD_COLUMNS and cell})
            if also := cells.get("also"):
                own["also"] = Items.of((Value(form.strip(), also.origin) for form in also.split(",")), also.origin)
    return keywords


def read_keywords(
    typed: Iterable[tuple[Value, KeywordSettings]], icons: Mapping[str, Icon], folder: Path, report: Report
) -> Iterator[Keyword]:
    seen: dict[str, Value] = {}
    for name, settings in typed:
        with report.catching(name.origin):
            for form in (name, *settings.also):
                if not form.strip() or re.search(r"[{}\n]", form):
                    raise Problem("wrong-kind", f'"{form}" can\'t be a keyword', "leave out the braces", form.origin)
                if (first := seen.setdefault(form, form)) is not form:
                    hint = f"the first is at {first.origin}"
                    raise Problem("duplicate-key", f'the keyword "{form}" is given twice', hint, form.origin)
            icon = _icon(settings.icon, icons, folder, report) if settings.icon else None
            reminder = settings.reminder or ""
            yield Keyword(name, reminder, settings.color, icon, settings.bold, settings.italic, settings.also)
