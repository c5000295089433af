"""A Game and a language in; the Game as it is printed in that language out."""

import gettext
import re
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base.assets import TEMPLATES, shown
from cardgen.base.cache import digest
from cardgen.base.diagnostics import Origin, Problem, Report, one_of
from cardgen.base.reading import read_text, tidied
from cardgen.game.edition import Edition, Message, Phrase, Said
from cardgen.game.model import Component, Game
from cardgen.game.schema import types
from cardgen.game.values import Value
from cardgen.game.vocabulary import Keyword

if TYPE_CHECKING:
    import polib

OWN_WORDS = TEMPLATES / "translations"


def catalogue_path(folder: Path, language: str) -> Path:
    """Poedit and Weblate write pt-BR as pt_BR."""
    paths = [folder / "translations" / f"{name}.po" for name in (language, language.replace("-", "_"))]
    return next((path for path in paths if path.is_file()), paths[0])


def read_catalogue(path: Path, report: Report) -> "polib.POFile":
    import polib

    text, file = read_text(path, report), shown(path)
    if not path.resolve().is_relative_to(path.parents[1].resolve()):
        raise Problem("outside-game", "this leads outside the game's folder", origin=Origin(file))
    hint = 'each line of text is in quotes, and a quote mark inside it is written \\"'
    for number, line in enumerate(lines := text.split("\n"), 1):
        # polib would cut the last letter off a line whose quote is never closed.
        if re.match(r'\s*(msg|")', line) and not re.fullmatch(r'\s*(msg\S+\s+)?"([^"\\]|\\.)*"\s*', line):
            raise Problem("po-syntax", "this line of the PO file can't be read", hint, Origin(file, number))
    try:
        # Given one line, polib would look for a file of that name.
        catalogue = polib.pofile(f"{text}\n", encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError, IndexError) as error:
        at = int(found[1]) if (found := re.search(r"line (\d+)", str(error))) else 0
        raise Problem("po-syntax", "this line of the PO file can't be read", hint, Origin(file, at)) from error
    for entry in catalogue:
        # polib gives an entry's first comment, and a fault is in its translation.
        below = range(max(entry.linenum or 0, 1), len(lines) + 1)
        entry.linenum = next((n for n in below if lines[n - 1].lstrip("#~ ").startswith("msgstr")), entry.linenum)
    return catalogue


def forms_of(entry: "polib.POEntry") -> tuple[str, ...]:
    forms = [text for _, text in sorted(entry.msgstr_plural.items())] if entry.msgid_plural else [entry.msgstr]
    return tuple(tidied(text).strip() for text in forms)


def _messages(catalogue: "polib.POFile", file: str, report: Report) -> dict[str, Message]:
    messages: dict[str, Message] = {}
    for entry in (entry for entry in catalogue if not entry.obsolete and forms_of(entry) and all(forms_of(entry))):
        message = Message(
            forms_of(entry), Origin(file, entry.linenum or 0), entry.fuzzy, tuple(entry.comment.split("\n"))
        )
        if (first := messages.setdefault(tidied(entry.msgid), message)).forms != message.forms:
            hint = f"the first is on line {first.origin.line}; remove one"
            report.error("duplicate-key", message.origin, "this is translated twice, in two ways", hint)
    return messages


@lru_cache(maxsize=8)
def own_words(language: str) -> dict[str, Message]:
    path = OWN_WORDS / f"{language.partition('-')[0]}.po"
    return _messages(read_catalogue(path, Report()), shown(path), Report()) if path.is_file() else {}


def plural_forms(language: str) -> str:
    from babel import UnknownLocaleError
    from babel.messages.plurals import get_plural

    try:
        return str(get_plural(language.partition("-")[0]))
    except (UnknownLocaleError, ValueError):
        return "nplurals=2; plural=(n != 1);"


def language_code(typed: str) -> str:
    try:
        return str(types.language(Value(typed.strip(), Origin(""))))
    except Problem as problem:
        raise Problem("bad-option", problem.message, problem.hint) from problem


def language_named(game: Game, typed: str) -> str:
    code, known = language_code(typed), [game.language, *game.languages]
    if code not in known:
        hint = f"{one_of(code, known)}; to start one, run `cardgen translate GAME {code}`"
        raise Problem("bad-option", f'{game.name} has no edition in "{typed}"', hint)
    return code


def in_language(game: Game, language: str, report: Report) -> Game:
    """Its values stay as they are, for templates and checks to reason with. Each is translated when it is printed."""
    is_translation, path = language != game.language, catalogue_path(game.folder, language)
    if not is_translation and language.partition("-")[0] == "en" and not path.is_file():
        return game
    edition, forms = Edition(str(language), is_translation, own_words=own_words(language)), plural_forms(language)
    with report.catching(Origin(shown(path))):
        if path.is_file():
            edition.messages = _messages(catalogue := read_catalogue(path, report), shown(path), report)
            forms = catalogue.metadata.get("Plural-Forms", forms)
        try:
            gettext.c2py(rule := forms.partition("plural=")[2].strip("; "))
        except ValueError as error:
            raise Problem("po-syntax", "its Plural-Forms can't be read", f"write {plural_forms(language)}") from error
        edition.plural_rule = rule
    return _translated(game, edition, report) if is_translation else replace(game, edition=edition)


def _translated(game: Game, edition: Edition, report: Report) -> Game:
    def named(components: tuple[Component, ...]) -> tuple[Component, ...]:
        """With no rulebook, these are only in captions."""
        return tuple(
            replace(each, name=edition.of(each.name, not game.rules), stock=edition.of(each.stock))
            for each in components
        )

    keywords = tuple(_keywords(game.keywords, edition))
    return replace(
        game,
        name=edition.of(game.name, is_optional=True),
        slug=f"{game.slug}/{edition.language}",
        language=edition.language,
        edition=edition,
        original=game,
        keywords=keywords,
        decks=named(game.decks),
        tokens=named(game.tokens),
        boards=named(game.boards),
        dice=named(game.dice),
        dividers=named(game.dividers),
        boxes=named(game.boxes),
        rules=game.rules and _rulebook(game.rules, edition, report),
    )


def _keywords(keywords: tuple[Keyword, ...], edition: Edition) -> Iterator[Keyword]:
    """A translator gives other forms of the word after bars: Wache|Wachen."""
    forms = [
        [Said(form.strip(), each.name.origin) for form in edition.of(each.name).split("|") if form.strip()]
        or [Said(each.name, each.name.origin)]
        for each in keywords
    ]
    edition.keywords = {
        str(old): new[0] for each, new in zip(keywords, forms, strict=True) for old in (each.name, *each.also)
    }
    for keyword, (name, *also) in zip(keywords, forms, strict=True):
        yield replace(keyword, name=name, also=tuple(also), reminder=edition.of(keyword.reminder))


def _rulebook(rules: Path, edition: Edition, report: Report) -> Path:
    """Each file stands in the PO file as its digest, so that a change to one alone is noticed."""

    def version(path: Path) -> Value:
        return Value(f"{path.name}, version {digest(read_text(path, Report()).split())[:8]}", Origin(shown(path)))

    own = rules.with_suffix(f".{edition.language}{rules.suffix}")
    with report.catching(Origin(shown(rules))):
        if not own.is_file():
            hint = f"write {own.name}; `cardgen translate` starts it as a copy"
            raise Problem("missing-translation", f"the rulebook has no {edition.language} edition", hint)
        if read_text(own, Report()) == read_text(rules, Report()):
            report.error(
                "missing-translation", Origin(shown(own)), f"this is still a copy of {rules.name}", "translate it"
            )
        edition.asked.append(Phrase(str(version(rules)), Origin(shown(rules)), beside=version(own)))
        return own
    return rules
