"""Every option of every command, declared once. The terminal, the API and the studio all read these declarations."""

import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple, get_args

from cardgen.base.diagnostics import Problem, did_you_mean, listing, one_of
from cardgen.base.units import PAPERS, Backs, Flip, Size, parse_length, parse_paper
from cardgen.layouts.names import LAYOUTS
from cardgen.pieces.cutter import Cutter, parse_mat

Artwork = Literal["vector", "raster"]
Folds = Literal["score", "perforate"]
CutFormat = Literal["svg", "dxf"]
Preset = Literal["plain", "gamecrafter", "makeplayingcards", "screentop", "tabletopia"]
Kind = Literal["switch", "number", "text", "texts", "path"]

_EXPORTS = ("export png", "export press", "export tts", "export vtt", "export list", "export itch")
_EDITIONS = ("build", "check", "cut", "watch", "printed", "versions", "diff", *_EXPORTS)
_SHEETS = ("build", "cut", "calibrate")
_LARGEST_OFFSET = 10

_PAPERS = {"a4": "A4", "letter": "Letter", "a3": "A3", "a5": "A5", "legal": "Legal", "tabloid": "Tabloid"}
_MATS = {"12x12": "12 x 12 in", "12x24": "12 x 24 in", "letter": "Letter", "a4": "A4"}
_BACKS = {
    "duplex": "My printer prints both sides",
    "manual": "I turn the stack over by hand",
    "manual-reversed": "By hand, and my printer reverses the stack",
    "fold": "Fold and glue",
    "none": "No backs: I use sleeves",
}
_FLIPS = {"long": "Its long edge, like a book", "short": "Its short edge, like a notepad"}
_ARTWORKS = {"vector": "Sharp shapes", "raster": "Pictures, for a printer that chokes"}
_FOLDS = {"score": "Scored with a stylus", "perforate": "Perforated with the blade"}
_PRESETS = {
    "plain": "Plain pictures",
    "gamecrafter": "The Game Crafter",
    "makeplayingcards": "MakePlayingCards",
    "screentop": "Screentop",
    "tabletopia": "Tabletopia",
}


class Option(NamedTuple):
    kind: Kind
    help: str
    commands: tuple[str, ...]
    default: Any = None
    """As it would be typed."""
    placeholder: str = ""
    """What stands for its value in the help, as in SIZE."""
    choices: tuple[str, ...] = ()
    least: int | None = None
    most: int | None = None
    parse: Callable[[Any], Any] | None = None
    flag: str = ""
    """If that is not its name."""
    is_argument: bool = False
    """Whether it is typed with no flag."""
    label: str = ""
    """What the studio calls it. One with no label is for the terminal alone."""
    tip: str | None = None
    """What the studio says under it, in place of the help."""
    words: Mapping[str, str] = {}
    """What the studio calls each of its choices, or of its usual values."""


def _option(kind: Kind, help_text: str, *commands: str, **details: Any) -> Any:
    option = Option(kind, help_text, commands, **details)
    if kind in ("switch", "texts"):
        option = option._replace(default=False if kind == "switch" else ())
    value = None if option.default is None else _read("", option, option.default)
    return field(default=value, metadata={"option": option})


def _read(flag: str, option: Option, given: object) -> Any:
    """A value as it was given, from a terminal, a script or a form, in; the value that cardgen works with out."""
    value = _of_kind(flag, option.kind, given)
    if option.choices:
        value = value.casefold()
        if value not in option.choices:
            raise Problem("bad-option", f'"{given}" is not a choice for {flag}', one_of(value, option.choices))
    if option.least is not None and value < option.least:
        raise Problem("bad-option", f"{flag} {value} is out of range", f"choose {option.least:,} or more")
    if option.most is not None and value > option.most:
        raise Problem("bad-option", f"{flag} {value} is out of range", f"choose {option.most:,} or less")
    return option.parse(value) if option.parse else value


def _of_kind(flag: str, kind: Kind, given: object) -> Any:
    if kind == "switch" and given in (True, False):
        return bool(given)
    if kind == "number" and isinstance(given, int) and not isinstance(given, bool):
        return given
    if kind == "text" and isinstance(given, str):
        return given
    if kind == "path" and isinstance(given, str | os.PathLike):
        return Path(given)
    if kind == "texts" and isinstance(given, Iterable):
        texts = (given,) if isinstance(given, str) else tuple(given)
        if all(isinstance(text, str) for text in texts):
            return texts
    wanted = {"switch": "True or False", "number": "a whole number", "texts": "a list of texts", "path": "a path"}
    raise Problem("bad-option", f"{flag} takes {wanted.get(kind, 'text, as it would be typed')}, and not {given!r}")


def _offset(typed: str) -> tuple[float, float]:
    shifts = [parse_length(part) for part in typed.split(",")]
    if len(shifts) != 2 or max(map(abs, shifts)) > _LARGEST_OFFSET:
        hint = f"give x and y up to {_LARGEST_OFFSET} mm, such as 0.5,-1"
        raise Problem("bad-size", f'"{typed}" is not a back offset', hint)
    return shifts[0], shifts[1]


def _thickness(typed: str) -> float:
    thickness = parse_length(typed)
    if not 0.05 <= thickness <= 3:
        raise Problem("bad-size", f'"{typed}" is not a thickness of card', "give 0.05 to 3 mm, such as 0.3mm")
    return thickness


def _web_address(typed: str) -> str:
    if typed and not typed.startswith(("http://", "https://", "file://")):
        raise Problem("bad-option", f'"{typed}" is not a web address', "start it with https://")
    return typed


@dataclass(frozen=True)
class Options:
    """The choices for one run. Each names the commands that take it, and the rest see its default."""

    out: Path = _option(
        "path", "The folder to write in, which also holds the cache.",
        *_EDITIONS, "stats", "playtest", "calibrate", default="output", placeholder="DIR",
    )  # fmt: skip

    # Sheets
    paper: Size | None = _option(
        "text", f"{', '.join(PAPERS)}, or like 200x300mm. Default: the game's, CARDGEN_PAPER, a4.",
        *_SHEETS, "check", "export list", placeholder="SIZE", parse=parse_paper,
        label="Paper", tip="", words=_PAPERS,
    )  # fmt: skip
    backs: Backs = _option(
        "text", "How backs are printed.",
        "build", "cut", default="duplex", choices=get_args(Backs),
        label="Backs", tip="", words=_BACKS,
    )  # fmt: skip
    flip: Flip = _option(
        "text", "The edge on which a sheet is turned over.",
        *_SHEETS, default="long", choices=get_args(Flip),
        label="Turn the sheet over on", tip="", words=_FLIPS,
    )  # fmt: skip
    back_offset: tuple[float, float] = _option(
        "text", "Move backs right and down, in mm. See `calibrate`.",
        *_SHEETS, default="0,0", placeholder="X,Y", parse=_offset,
        label="Move the backs", tip="Millimetres right and down, if they miss their fronts.",
    )  # fmt: skip
    bleed: bool = _option(
        "switch", "Give every card 1/8 in of bleed of its own.",
        "build", "cut", "export png",
        label="Bleed round every card", tip="For designs whose edges differ. Fewer fit on a sheet.",
    )  # fmt: skip
    dpi: int = _option(
        "number", "The resolution of whatever is pixels.",
        "build", "check", "export png", "export press", "export list", "export itch",
        default=300, least=30, most=1200,
        label="Resolution", tip="Dots to the inch, for photos and shadows.",
    )  # fmt: skip
    low_ink: bool = _option(
        "switch", "Line art on a white ground, for playtests.",
        "build",
        label="Low ink",
    )  # fmt: skip
    artwork: Artwork = _option(
        "text", "Raster is for a printer that chokes.",
        "build", default="vector", choices=get_args(Artwork),
        label="Send artwork as", tip="", words=_ARTWORKS,
    )  # fmt: skip

    # What to print
    only: tuple[str, ...] = _option(
        "texts", "Only this card, deck or piece. Repeatable.",
        "build", "cut", "export png", "export press", "layout", placeholder="NAME",
        label="Only these", tip="Cards, decks or pieces. With none, the whole game.",
    )  # fmt: skip
    blanks: bool = _option(
        "switch", "Fill each deck's last sheet with blank cards.",
        "build",
        label="Blank cards",
    )  # fmt: skip
    force: bool = _option(
        "switch", "Build a draft despite errors, and flag the faulty cards.",
        "build",
        label="Draft, despite errors", tip="Each faulty card gets a red band.",
    )  # fmt: skip
    changed: bool = _option("switch", "Write changed.pdf: what differs from the print record.", "build")
    booklet: bool = _option(
        "switch", "Also write the rulebook at half size, to fold.",
        "build",
        label="Rulebook as a booklet",
    )  # fmt: skip
    language: str = _option(
        "text", "One of the game's editions, such as de.", *_EDITIONS, default="", placeholder="CODE"
    )
    expansion: str = _option(
        "text", "One of the game's expansions, in place of the base game; for stats and playtest, mixed with it.",
        *_EDITIONS, "stats", "playtest", default="", placeholder="NAME",
    )  # fmt: skip
    strict: bool = _option("switch", "Fail on warnings too.", "check")

    # Versions
    name: str = _option(
        "text", "A name for this version. Default: print-1, print-2 and so on.",
        "printed", default="", placeholder="NAME", flag="--as",
        label="Name of this version", tip="Such as the group that has it. Left blank, it is numbered.",
    )  # fmt: skip
    undo: bool = _option("switch", "Take back the last version that was recorded.", "printed")
    since: str = _option(
        "text", "The version to compare with. Default: the last.",
        "diff", "build", default="", placeholder="NAME",
        label="Since", tip="The version that this table has. Left blank, the last.",
    )  # fmt: skip
    show: str = _option(
        "text", "Write a page with the pictures of this version.", "versions", default="", placeholder="NAME"
    )

    # Cutting machines
    mat: Size = _option(
        "text", "The card: 12x12, 12x24, letter, a4, or a size.",
        "cut", default="12x12", placeholder="SIZE", parse=parse_mat,
        label="Size of the card", tip="", words=_MATS,
    )  # fmt: skip
    stock: float = _option(
        "text", "The card's thickness, which slots follow.",
        "cut", default="0.25mm", placeholder="LENGTH", parse=_thickness,
        label="Thickness of the card", tip="Slots are cut to fit it.",
    )  # fmt: skip
    folds: Folds = _option(
        "text", "Perforate if you have no stylus.",
        "cut", default="score", choices=get_args(Folds),
        label="Folds", tip="", words=_FOLDS,
    )  # fmt: skip
    cut_format: CutFormat | None = _option(
        "text", "Default: dxf with --silhouette, else svg.",
        "cut", choices=get_args(CutFormat), flag="--format",
        label="Cut files", tip="", words={"svg": "SVG", "dxf": "DXF"},
    )  # fmt: skip
    print_then_cut: bool = _option("switch", "Write cards and tokens as PNGs for a Cricut instead.", "cut")
    silhouette: bool = _option("switch", "Write cards and tokens as marked sheets for a Silhouette instead.", "cut")
    four_marks: bool = _option(
        "switch", "With --silhouette: the Cameo 5 Alpha's marks.",
        "cut",
        label="Four marks", tip="For the Cameo 5 Alpha.",
    )  # fmt: skip

    # Publishing
    preset: Preset = _option(
        "text", "A shop's or a site's sizes.",
        "export png", default="plain", choices=get_args(Preset),
        label="Sized for", tip="", words=_PRESETS,
    )  # fmt: skip
    profile: Path | None = _option(
        "path", "Your printer's ICC profile. Default: ISO Coated v2.",
        "export press", placeholder="FILE",
        label="Colour profile", tip="Your printer's ICC file. With none, ISO Coated v2.",
    )  # fmt: skip
    ink_limit: int = _option(
        "number", "The most that the four inks may add up to.",
        "export press", default=240, least=200, most=400, placeholder="PERCENT",
        label="Ink limit", tip="The percentage that the four inks may add up to.",
    )  # fmt: skip
    base_url: str = _option(
        "text", "Where you will upload the pictures.",
        "export tts", default="", placeholder="URL", parse=_web_address,
        label="Web address of the pictures", tip="Where you will upload them, to play with others.",
    )  # fmt: skip

    # Statistics
    turn: int = _option(
        "number", "Give the odds by this turn.",
        "stats", default=3, least=0,
        label="Odds by turn", tip="",
    )  # fmt: skip
    hand: int | None = _option(
        "number", "The opening hand. Default: the deck's, or 5.",
        "stats", least=0,
        label="Opening hand", tip="Left blank, the deck's own.",
    )  # fmt: skip
    draw: int | None = _option(
        "number", "Cards drawn a turn. Default: the deck's, or 1.",
        "stats", least=0,
        label="Cards drawn a turn", tip="Left blank, the deck's own.",
    )  # fmt: skip
    by: tuple[str, ...] = _option(
        "texts", "Counts and averages for each value.",
        "stats", placeholder="FIELD",
        label="Group by", tip="Counts and averages for each value of a field.",
    )  # fmt: skip
    chance: tuple[str, ...] = _option(
        "texts", 'Such as "2 land and 1 Dragon", or "total coins 6".',
        "stats", placeholder="HAND",
        label="The chance of",
    )  # fmt: skip
    plot: bool = _option("switch", "Also write stats.html, with plots.", "stats")

    # Playtests
    games: int | None = _option(
        "number", "How many to play. Default: 200, or as many as fit in two minutes.",
        "playtest", least=1, most=1_000_000,
        label="Games", tip="Left blank, 200, or as many as fit in two minutes.",
    )  # fmt: skip
    players: int | None = _option(
        "number", "Default: the first in play.py.",
        "playtest", least=1,
        label="Players", tip="Left blank, the game's usual number.",
    )  # fmt: skip
    bots: str = _option(
        "text", "random, greedy or search; or one for each seat, with commas.",
        "playtest", default="",
        label="Bots",
    )  # fmt: skip
    seed: int = _option(
        "number", "The same seed gives the same games.",
        "playtest", default=1,
        label="Seed",
    )  # fmt: skip
    option: tuple[str, ...] = _option(
        "texts", "Set one of play.py's OPTIONS.",
        "playtest", placeholder="NAME=VALUE",
        label="Rules to set", tip="One of the game's options, as name=value.",
    )  # fmt: skip
    compare: tuple[str, ...] = _option(
        "texts", "Play again with this set.",
        "playtest", placeholder="NAME=VALUE",
        label="Compare with", tip="Play again with an option changed, as name=value.",
    )  # fmt: skip
    without: tuple[str, ...] = _option(
        "texts", "Play again without this card.",
        "playtest", placeholder="CARD",
        label="Compare without",
    )  # fmt: skip
    effort: int | None = _option(
        "number", "The moves that search tries for each choice.",
        "playtest", least=1,
        label="Effort",
    )  # fmt: skip
    replay: int | None = _option("number", "Show one game, move by move.", "playtest", placeholder="SEED")

    # The rest
    port: int = _option(
        "number", "Default: the last one, or any that is free.", "watch", default=0, least=0, most=65535
    )
    no_open: bool = _option("switch", "Don't open a browser.", "watch")
    code: str | None = _option("text", "The language, such as de.", "translate", placeholder="CODE", is_argument=True)
    folder: Path | None = _option("path", "The folder for the game.", "new", placeholder="DIR", is_argument=True)
    source: str | None = _option("text", "A game or spreadsheet to copy.", "new", placeholder="GAME", flag="--from")
    layout: str | None = _option(
        "text", f"A ready layout: {', '.join(LAYOUTS)}.",
        "new", choices=tuple(LAYOUTS), placeholder="NAME",
    )  # fmt: skip
    layout_name: str | None = _option(
        "text", f"One of: {', '.join(LAYOUTS)}.",
        "layout", choices=tuple(LAYOUTS), placeholder="NAME", is_argument=True,
    )  # fmt: skip
    play: bool = _option("switch", "Add a play.py for `playtest`, to a new game or to yours.", "new")
    word: str = _option("text", "Part of a name.", "icons", default="", placeholder="[WORD]", is_argument=True)

    given: frozenset[str] = field(default=frozenset(), repr=False)
    """The names of those that were chosen, and not left to their defaults."""
    usual_paper: Size | None = None
    """From CARDGEN_PAPER. The game's own comes before it."""
    is_trial: bool = False
    """Whether all is to be made, but nothing written."""

    @property
    def cutter(self) -> Cutter:
        # Silhouette Studio's free edition opens no SVG.
        usual_format: CutFormat = "dxf" if self.silhouette else "svg"
        return Cutter(self.mat, self.stock, self.folds, self.cut_format or usual_format)

    def refuse(self, when: str, *names: str) -> None:
        """An option that would do nothing is a misunderstanding."""
        for name in names:
            if name in self.given:
                raise Problem("bad-option", f"{flag_of(name)} does nothing {when}", "leave it out")


@cache
def options_of(command: str) -> dict[str, Option]:
    declared = {each.name: each.metadata.get("option") for each in fields(Options)}
    return {name: option for name, option in declared.items() if option and command in option.commands}


def flag_of(name: str) -> str:
    option: Option = Options.__dataclass_fields__[name].metadata["option"]
    return option.placeholder if option.is_argument else option.flag or f"--{name.replace('_', '-')}"


def chosen(command: str, given: Mapping[str, object]) -> Options:
    """A value of None, like one that is the default, is the same as none given."""
    declared = options_of(command)
    values = {}
    for name, value in given.items():
        if name not in declared:
            hint = did_you_mean(name, declared, f"it takes {listing(declared) or 'none'}")
            raise Problem("bad-option", f'{command} has no option "{name}"', hint)
        if value is not None:
            values[name] = _read(flag_of(name), declared[name], value)
    for name, option in declared.items():
        if option.is_argument and option.default is None and name not in values:
            raise Problem("bad-option", f'{command} needs "{name}"', option.help)
    unusual = frozenset(name for name, value in values.items() if value != getattr(Options, name))
    usual_paper = os.environ.get("CARDGEN_PAPER")
    return Options(**values, given=unusual, usual_paper=parse_paper(usual_paper) if usual_paper else None)
