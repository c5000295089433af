"""A Game and a language in; the Game as it is printed in that language out."""

import gettext
import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base import trying
from cardgen.base.assets import TEMPLATES, shown
from cardgen.base.cache import digest
from cardgen.base.diagnostics import Origin, Problem, Report, one_of
from cardgen.base.reading import read_bytes, read_text, tidied
from cardgen.game.edition import CONTEXT_END, Edition, Phrase, PoEntry, Said, message_key
from cardgen.game.model import Component, Game, Imprint
from cardgen.game.schema import types
from cardgen.game.values import Value, field_key
from cardgen.game.vocabulary import Keyword

if TYPE_CHECKING:
    import polib

OWN_WORDS = TEMPLATES / "translations"


def catalogue_path(folder: Path, language: str) -> Path:
    """Poedit and Weblate write pt-BR as pt_BR."""
    paths = [folder / "translations" / f"{name}.po" for name in (language, language.replace("-", "_"))]
    return next((path for path in paths if trying.is_file(path)), paths[0])


def rulebook_path(rules: Path, language: str) -> Path:
    """Of its translation, in whatever capitals that has been given."""
    usual = rules.with_suffix(f".{language}{rules.suffix}")
    alike = [path for path in sorted(rules.parent.iterdir()) if path.name.casefold() == usual.name.casefold()]
    return usual if usual in alike or not alike else alike[0]


def untranslated_copies(game: Game, language: str) -> dict[Path, bytes]:
    """For each of its rulebooks and documents that the language lacks: a copy, to be translated."""
    paths = {rulebook_path(path, language): path for path in game.markdown_files()}
    return {copy: read_bytes(path) for copy, path in paths.items() if not copy.exists() and language != game.language}


def read_catalogue(path: Path, report: Report) -> "polib.POFile":
    import polib

    text, file = read_text(path, report), shown(path)
    if not path.resolve().is_relative_to(path.parents[1].resolve()):
        raise Problem("outside-game", "this leads outside the game's folder", origin=Origin(file))
    hint = 'each line of text is in quotes, and a quote mark inside it is written \\"'
    lines = text.split("\n")
    for number, line in enumerate(lines, 1):
        # polib would cut the last letter off a line whose quote is never closed.
        if re.match(r'\s*(msg|")', line) and not re.fullmatch(r'\s*(msg\S+\s+)?"([^"\\]|\\.)*"\s*', line):
            raise Problem("po-syntax", "this line of the PO file can't be read", hint, Origin(file, number))
    try:
        # Given one line, polib would look for a file of that name.
        catalogue = polib.pofile(f"{text}\n", encoding="utf-8", wrapwidth=0)
    except (OSError, ValueError, IndexError) as error:
        found = re.search(r"line (\d+)", str(error))
        at = int(found[1]) if found else 0
        raise Problem("po-syntax", "this line of the PO file can't be read", hint, Origin(file, at)) from error
    for entry in catalogue:
        # polib gives an entry's first comment, and a fault is in its translation.
        below = range(max(entry.linenum or 0, 1), len(lines) + 1)
        entry.linenum = next((n for n in below if lines[n - 1].lstrip("#~ ").startswith("msgstr")), entry.linenum)
    return catalogue


def forms_of(entry: "polib.POEntry") -> tuple[str, ...]:
    forms = [text for _, text in sorted(entry.msgstr_plural.items())] if entry.msgid_plural else [entry.msgstr]
    return tuple(tidied(text).strip() for text in forms)


def key_of(entry: "polib.POEntry") -> str:
    """A context is the name of a field, by itself or at the end of a place such as `main/Light: weight`."""
    return message_key(tidied(entry.msgid), field_key((entry.msgctxt or "").rpartition(": ")[2]))


def usable_key(entry: "polib.POEntry", fields: Collection[str]) -> str:
    """A context that is none of the game's fields says nothing about where its entry belongs."""
    field, _, source = key_of(entry).rpartition(CONTEXT_END)
    return message_key(source, field if field in fields else "")


def _messages(catalogue: "polib.POFile", file: str, report: Report, fields: Collection[str] = ()) -> dict[str, PoEntry]:
    messages: dict[str, PoEntry] = {}
    for entry in catalogue:
        forms = forms_of(entry)
        if entry.obsolete or not forms or not all(forms):
            continue
        message = PoEntry(forms, Origin(file, entry.linenum or 0), entry.fuzzy, tuple(entry.comment.split("\n")))
        first = messages.setdefault(usable_key(entry, fields), message)
        if first.forms != forms:
            hint = f"remove this or the one on line {first.origin.line}; or name the field that one is for, in a line"
            hint += ' such as msgctxt "weight" above its msgid'
            report.error("duplicate-key", message.origin, "this is translated twice, in two ways", hint)
    return messages


@lru_cache(maxsize=8)
def own_words(language: str) -> dict[str, PoEntry]:
    path = OWN_WORDS / f"{language.partition('-')[0]}.po"
    return _messages(read_catalogue(path, Report()), shown(path), Report()) if path.is_file() else {}


def plural_forms(language: str) -> str:
    from babel import UnknownLocaleError
    from babel.messages.plurals import get_plural

    for locale in (language.replace("-", "_"), language.partition("-")[0]):
        with suppress(UnknownLocaleError, ValueError):
            return str(get_plural(locale))
    return "nplurals=2; plural=(n != 1);"


def plural_forms_of(catalogue: "polib.POFile", language: str) -> str:
    """Its own, unless that is merely the wider language's, as Brazil's is in a file for Portugal."""
    usual, wider = plural_forms(language), plural_forms(language.partition("-")[0])
    typed = catalogue.metadata.get("Plural-Forms", usual)
    has_as_many_forms = usual.partition(";")[0] == wider.partition(";")[0]
    return usual if typed == wider and has_as_many_forms else typed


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
    if not is_translation and language.partition("-")[0] == "en" and not trying.is_file(path):
        return game
    designs = [design for each in game.components() for design in each.designs]
    fields = {(value.origin, value.origin.span): key for design in designs for key, value in design.fields.items()}
    edition = Edition(str(language), is_translation, fields=fields, own_words=own_words(language))
    forms = plural_forms(language)
    with report.catching(Origin(shown(path))):
        if trying.is_file(path):
            catalogue = read_catalogue(path, report)
            edition.messages = _messages(catalogue, shown(path), report, set(fields.values()))
            forms = plural_forms_of(catalogue, language)
        rule = forms.partition("plural=")[2].strip("; ")
        try:
            gettext.c2py(rule)
        except ValueError as error:
            raise Problem("po-syntax", "its Plural-Forms can't be read", f"write {plural_forms(language)}") from error
        edition.plural_rule = rule
    return _translated(game, edition, report) if is_translation else replace(game, edition=edition)


def _translated(game: Game, edition: Edition, report: Report) -> Game:
    def name_of(component: Component) -> str:
        """With no rulebook, it is only in captions. A box may be named after the game, which can keep its name."""
        is_the_games = component.name in (game.name, game.expansion and game.expansion.name)
        return edition.of(component.name, is_optional=is_the_games or not (game.rules and component.own))

    def named(component: Component) -> Component:
        return replace(component, name=name_of(component), stock=edition.of(component.stock, not component.own))

    # A PO file lists its phrases in the order that they are asked for.
    keywords = tuple(_keywords(game.keywords, edition))
    name = edition.of(game.name, is_optional=True)
    imprint = _imprint(game.imprint, edition)
    return replace(
        game.with_each_component(named),
        name=name,
        slug=f"{game.slug}/{edition.language}",
        imprint=imprint,
        language=edition.language,
        edition=edition,
        original=game,
        keywords=keywords,
        rules=game.rules and _rulebook(game.rules, "the rulebook", edition, report),
        documents=tuple(
            each._replace(path=_rulebook(each.path, each.path.name, edition, report)) for each in game.documents
        ),
        expansion=game.expansion and replace(game.expansion, name=edition.of(game.expansion.name, is_optional=True)),
    )


def _imprint(imprint: Imprint, edition: Edition) -> Imprint:
    """Names and legal terms may well stay as they are."""
    authors = tuple(edition.of(author, is_optional=True) for author in imprint.authors)
    return imprint._replace(authors=authors, copyright=edition.of(imprint.copyright, is_optional=True))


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


def rulebook_version(name: str, text: str) -> str:
    return f"{name}, version {digest(tidied(text).split())[:8]}"


def _rulebook(rules: Path, title: str, edition: Edition, report: Report) -> Path:
    """Each file stands in the PO file as its digest, so that a change to one alone is noticed."""

    def version(path: Path) -> Value:
        return Value(rulebook_version(path.name, read_text(path, Report())), Origin(shown(path)))

    own = rulebook_path(rules, edition.language)
    with report.catching(Origin(shown(rules))):
        if not trying.is_file(own):
            hint = f"write {own.name}; `cardgen translate` starts it as a copy"
            raise Problem("missing-translation", f"{title} has no {edition.language} edition", hint)
        if read_text(own, Report()) == read_text(rules, Report()):
            report.error(
                "missing-translation", Origin(shown(own)), f"this is still a copy of {rules.name}", "translate it"
            )
        edition.asked.append(Phrase(str(version(rules)), Origin(shown(rules)), beside=version(own)))
        return own
    return rules
