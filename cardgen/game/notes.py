"""What a column's header says about whether players are meant to read it."""

import re
from functools import lru_cache

from cardgen.game.headers import without_accents

_NOTE_WORDS = frozenset(
    """
    note notes comment comments remark remarks todo todos fixme memo memos feedback confidential
    changelog playtest playtests playtesting playtester playtesters wip brainstorm rationale
    email emails invoice invoiced unpaid paypal
    notiz notizen anmerkung anmerkungen bemerkung bemerkungen kommentar kommentare
    remarque remarques commentaire commentaires
    nota notas comentario comentarios observacion observaciones observacao observacoes
    commento commenti appunti annotazioni notitie notities opmerking opmerkingen commentaar
    uwaga uwagi notatka notatki komentarz komentarze poznamka poznamky komentar megjegyzes megjegyzesek
    anteckning anteckningar kommentarer notat notater noter muistiinpanot kommentti kommentit huomautus notlar yorum
    заметка заметки примечание примечания комментарии нотатки примітка примітки коментар коментарі
    σημειωσεισ σχολια 備考 メモ 备注 備註 비고 메모
    """.split()
)
_PRIVATE_WORDS = frozenset("internal private intern privat interne prive interno privado".split())
"""These mark a note, but not in a header such as `Private goal`."""
_MAKERS = "art|artist|artwork|illustration|illustrator|image|design|designer|designers|dev|developer|editor|print"
_MAKING = (
    "brief|prompt|direction|idea|ideas|status|fee|fees|paid|payment|contact|email|request|ref|reference|done|needed"
)
_NOTE_PHRASES = re.compile(
    rf"\b(?:(?:{_MAKERS}) ?(?:s )?(?:{_MAKING}|thoughts|description|desc)|artist (?:rate|address)"
    r"|to do|e mail|(?:do not|don t|dont|not for|no) print(?:ing)?|not printed|last (?:edited|changed|modified)"
    r"|(?:art|artist|artwork|illustration|illustrator) (?:cost|price|budget)"
    # Words are often run together, as in internalNotes.
    r"|(?!foot|bank|key|denote)\w*(?:notes?|notes\w\w|comments?|notiz|notizen|kommentare?|feedback)|todo\w+)\b"
)
_WORKINGS = re.compile(
    r"\b(?:artist|illustrator|author|designer|assignee|assigned|reviewed|approved|tested|printed|version|revision"
    r"|url|ratio|efficiency|average|avg|per cost|cost curve|win rate|balancing|helper|calc|checksum|phone|deadline)\b"
    r"|\b(?:old|previous|former|original|alt|alternative|draft|proposed|unused|backup|raw) \w"
)
_RULES = frozenset(
    """
    text rule rules effect effects ability abilities special passive active action actions reaction trigger power powers
    skill skills trait traits keywords upkeep setup goal objective reward rewards penalty bonus requirement requirements
    requires condition restriction scoring success failure outcome lines subtitle subtype faction class
    question answer clue challenge task quest mission quote
    effekt fahigkeit effet capacite pouvoir efecto habilidad effetto abilita efeito habilidade efekt zdolnosc
    """.split()
)


def _words(key: str) -> list[str]:
    return re.findall(r"[^\W\d_]+", without_accents(key))


@lru_cache(maxsize=4096)
def is_note(key: str) -> bool:
    """Such as `Notes (private)`, `Art brief` or `_scratch`."""
    words = _words(key)
    if key.startswith(("_", "//")):
        return True
    if not _PRIVATE_WORDS.isdisjoint(words) and not is_rules(key):
        return True
    return not _NOTE_WORDS.isdisjoint(words) or bool(_NOTE_PHRASES.search(" ".join(words)))


def may_be_working(key: str) -> bool:
    """Such as `Artist` or `Value per cost`, which some games print and most keep for themselves."""
    return bool(_WORKINGS.search(" ".join(_words(key))))


def is_rules(key: str) -> bool:
    """Such as `Special`, `Solo effect` or `When played`, which are for players however long they are."""
    words = _words(key)
    is_trigger = len(words) > 1 and words[0] in ("when", "on", "if")
    return is_trigger or (bool(words) and words[-1] in _RULES)
