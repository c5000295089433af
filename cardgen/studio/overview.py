"""A game in; what the page lists of it out."""

from pathlib import Path

from babel import Locale, UnknownLocaleError

from cardgen.base.geometry import path_data
from cardgen.export.plain_words import spoken
from cardgen.game.columns import words_of
from cardgen.game.headers import SPELLINGS, translated_field
from cardgen.game.model import BOX, CARD, SECTIONS, TOKEN, Component, Design, Game, GameBox
from cardgen.game.values import Value, as_typed
from cardgen.load.editions import rulebook_path
from cardgen.load.edits.places import Places
from cardgen.load.edits.translations import is_translated, words_in
from cardgen.studio.diagrams import diagrams_in
from cardgen.studio.messages import Message
from cardgen.studio.problems import ProblemList
from cardgen.studio.source_files import name_in
from cardgen.studio.tasks import TaskForm


class ColumnView(Message):
    field: str
    label: str


class DeckView(Message):
    key: str
    name: str
    own_name: str
    """Its key in the game file."""
    section: str
    kind: str
    size: tuple[float, float]
    outline: str
    safe: float
    columns: list[ColumnView]
    has_headers: bool
    """Whether it comes from a spreadsheet."""
    can_grow: bool
    """Whether cards can be added to it."""
    expected: str
    """The total that it should hold, if it has one."""


class CardView(Message):
    key: str
    """Its identity, which follows it through edits."""
    deck: str
    name: str
    count: int
    outlines: list[str]
    """Of its front and back, if they are not its deck's."""
    fields: dict[str, str]
    originals: dict[str, str]
    """In an edition, the game's own words for each field that is translated."""
    lists: list[str]
    """The fields that hold a list or a block, and so can't be typed over."""
    words: str
    sold_in: str
    """If it is not in the product on show: the expansion that has it, or the base game."""
    front: str = ""
    back: str = ""
    is_stale: bool = False
    """Whether its pictures are from before it was broken."""


class LanguageView(Message):
    code: str
    name: str


class ExpansionView(Message):
    key: str
    name: str


class BookView(Message):
    """The rulebook, or another document."""

    title: str
    pdf: str
    file: str
    """In the language on show."""
    own_file: str


class GameView(Message):
    version: int
    name: str
    is_trial: bool
    is_read_only: bool
    is_checking: bool = True
    revision: int = 0
    """It goes up each time that the files are read, or the language or the printer is changed."""
    decks: list[DeckView] = []
    items: list[CardView] = []
    removed: list[str] = []
    """The cards that were removed here, and that Undo could bring back."""
    findings: ProblemList = ProblemList()
    language: str = ""
    languages: list[LanguageView] = []
    """Its own comes first."""
    keywords: list[str] = []
    icons: list[str] = []
    expansion: str = ""
    """The one on show. The base game's is blank."""
    expansions: list[ExpansionView] = []
    books: list[BookView] = []
    diagrams: list[str] = []
    has_rules: bool = False
    has_pieces: bool = False
    spellings: dict[str, str] = {}
    """Other names for the standard fields."""
    tasks: list[TaskForm] = []
    printer: dict[str, str] = {}
    to_undo: str = ""
    to_redo: str = ""
    last_step: int = 0


def deck_key(deck: Component) -> str:
    return f"{deck.kind.name}/{deck.key}"


def settings_key(deck: Component) -> str:
    """The lid and the base of a box are two components, with one block of settings."""
    is_half = isinstance(deck, GameBox) and deck.is_half
    return deck.key.rpartition("-")[0] if is_half else deck.key


def deck_name(deck: Component) -> str:
    """A box often has the name of its deck."""
    is_bare = deck.kind == BOX and deck.listed_name == deck.name and "box" not in deck.name.casefold()
    return f"{deck.name} box" if is_bare else deck.listed_name


def deck_view(game: Game, deck: Component, places: Places) -> DeckView:
    fields = dict.fromkeys(["name", *deck.labels] if "name" in deck.labels else deck.labels)
    if game.edition.is_translation:
        # Its translations are typed in the fields that they translate.
        fields = {field: None for field in fields if not translated_field(field, game.languages)}
    return DeckView(
        key=deck_key(deck),
        name=deck_name(deck),
        own_name=settings_key(deck),
        section=SECTIONS[deck.kind.name],
        kind=deck.kind.name,
        size=deck.size,
        outline=path_data(deck.outline()),
        safe=deck.kind.safe_margin,
        columns=[ColumnView(field, deck.labels[field]) for field in fields],
        has_headers=bool(deck.source.headers),
        can_grow=deck.kind in (CARD, TOKEN) and bool(deck.designs) and not places.why_fixed(deck, deck.designs[-1]),
        expected=str(deck.expect.total or ""),
    )


def card_view(game: Game, deck: Component, design: Design, identity: str) -> CardView:
    values = {field: words_of(node) for field, node in design.fields.items()}
    fields = {field: as_typed(value) for field, value in values.items()}
    originals = {}
    if game.edition.is_translation:
        originals = {field: fields[field] for field in fields if is_translated(game, design, field)}
        fields |= {field: words_in(game.edition, design, field) for field in originals}
    sides = ("front", "back") if deck.cut or design.cut else ()
    return CardView(
        key=identity,
        deck=deck_key(deck),
        name=spoken(design.name, game),
        count=design.count,
        outlines=[path_data(deck.outline(1, design, side)) for side in sides],
        fields=fields,
        originals=originals,
        lists=[field for field, node in design.fields.items() if not isinstance(node, Value)],
        words=" ".join(spoken(value, game) for value in values.values()),
        sold_in=_product_with(game, design) if design in deck.elsewhere else "",
    )


def _product_with(game: Game, design: Design) -> str:
    return next((expansion.name for expansion in game.expansions if expansion.has(design)), "the base game")


def about_game(game: Game) -> dict[str, object]:
    """Those fields of a GameView that depend on the game's settings alone."""
    original = game.original or game
    return {
        "name": game.name,
        "language": game.language,
        "languages": [LanguageView(code, _language_name(code)) for code in (original.language, *original.languages)],
        "keywords": [each.name for each in original.keywords],
        "icons": list(game.icons),
        "expansion": str(game.expansion.key) if game.expansion else "",
        "expansions": [ExpansionView(str(each.key), each.name) for each in game.expansions],
        "books": _books(game),
        "diagrams": diagrams_in(game.folder),
        "has_rules": bool(original.rules),
        "spellings": {name: field for field, names in SPELLINGS.items() for name in names},
        "has_pieces": bool(game.workshop.pieces or game.boxes or game.dice),
    }


def _books(game: Game) -> list[BookView]:
    def view(title: str, pdf: str, path: Path) -> BookView:
        translated = rulebook_path(path, game.language) if game.edition.is_translation else path
        return BookView(title, pdf, name_in(game.folder, translated), name_in(game.folder, path))

    original = game.original or game
    rulebook = [view("Rulebook", "rules.pdf", original.rules)] if original.rules else []
    return rulebook + [view(each.path.stem, each.file_name, each.path) for each in original.documents]


def _language_name(code: str) -> str:
    if code == "en":
        return "English"  # Babel's tables take a while to load, and most games have no other.
    try:
        return Locale.parse(code, sep="-").get_display_name("en") or code
    except (UnknownLocaleError, ValueError):
        return code
