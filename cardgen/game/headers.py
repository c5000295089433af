"""The names that people give to the standard fields."""

import copy
import re
import unicodedata
from collections.abc import Collection, Iterable, Mapping
from functools import lru_cache

from cardgen.game.model import STANDARD_FIELDS
from cardgen.game.values import Node, Value, field_key

_COUNT = (
    "qty",
    "quantity",
    "copies",
    "number_of_copies",
    "no_of_copies",
    "card_count",
    "how_many",
    "#_of_copies",
    "#_copies",
)

DESCRIPTIONS = tuple(
    """
    description desc body beschreibung descripcion descrizione descricao beschrijving omschrijving opis popis leiras
    beskrivning beskrivelse kuvaus descriere aciklama описание опис περιγραφη
    """.split()
)
"""These may head the rules or a brief for the artist, so any other column of rules comes first."""

AMOUNTS = ("amount", "menge", "nombre", "liczba", "num", "amt")
"""These may head the copies, or a sum of money or goods."""

ROWS_SEARCHED = 30
"""How far down a table its header is looked for."""
HAS_BACK = "has_back"
"""The field of a column called Back that only says yes or no, and marks where the columns of the back begin."""

SPELLINGS = {"count": _COUNT, "color": ("colour",), "flavor": ("flavour", "flavor_text", "flavour_text")}
"""Other names that can mean nothing else, so they hold in YAML too."""

_OTHER_HEADERS = {
    "name": """
        title card_name cardname card_title kartenname titel nom titre nom_de_la_carte nombre titulo nombre_de_la_carta
        nome titolo naam nazwa nazwa_karty tytul nazev jmeno nev namn navn nimi nume isim название имя назва ονομα
        card karte carte carta kaart karta карта
    """,
    "count": """
        qnty duplicates anzahl anz stuck stuckzahl kopien exemplare quantite qte exemplaires nb
        cantidad cant copias ejemplares quantita qta copie quantidade qtd qtde aantal ile ilosc kopie sztuk
        liczba_kopii liczba_kart liczba_sztuk pocet mnozstvi darab darabszam mennyiseg antal antall maara kpl lukumaara
        cantitate adet количество кол_во копии кількість ποσοτητα
    """,
    "type": """
        card_type cardtype category kind typ kartentyp kartenart kategorie categorie tipo categoria
        soort rodzaj kategoria tipus
        tyyppi тип τυποσ
    """,
    "cost": """
        price card_cost mana_cost manacost kosten preis cout prix coste costo precio prezzo custo
        preco prijs koszt cena koltseg
        kostnad pris hinta стоимость цена вартість ціна κοστοσ
    """,
    "art": """
        image picture artwork illustration img icon game_icon gameicon bild grafik imagen ilustracion immagine
        illustrazione imagem ilustracao afbeelding plaatje obraz obrazek grafika ilustracja kep billede bilde kuva
        изображение картинка иллюстрация зображення εικονα
    """,
    "text": """
        rules_text card_text rule_text effect_text ability_text rulestext cardtext rules effect ability
        regeltext kartentext effekt fahigkeit texte effet capacite texto efecto habilidad testo effetto abilita efeito
        habilidade tekst efekt zdolnosc tresc szoveg hatas teksti metin текст эффект ефект κειμενο
    """,
    "flavor": "flavortext flavourtext stimmungstext texte_d'ambiance texto_de_ambientacion",
    "color": "farbe couleur colore cor kleur kolor barva szin farg farve цвет колір χρωμα",
}
"""Best first, and without their accents."""
_LAST_RESORTS = {"count": AMOUNTS, "text": DESCRIPTIONS}

HEADERS = {
    field: (*SPELLINGS.get(field, ()), *names.split(), *_LAST_RESORTS.get(field, ()))
    for field, names in _OTHER_HEADERS.items()
}
"""What a table's columns may be called, best first."""

_COUNT_PHRASE = re.compile(
    r"((card|deck|print|total)_)?(quantity|qty|count|copies|amount)(_(in|per|to|of)_(deck|print|cards|game))?"
    r"|(number|num|no\.?|#)_?(of_)?(cards|copies|in_deck)"
)

KNOWN_HEADERS = frozenset(STANDARD_FIELDS).union(*HEADERS.values())


@lru_cache(maxsize=4096)
def header_key(header: str) -> str:
    """`field_key`, without the marks that people put on a header, as in `Qty.` and `Name:`."""
    return field_key(header.strip().rstrip(".:") or header)


@lru_cache(maxsize=4096)
def plain_key(header: str) -> str:
    """As `HEADERS` would list it: `Ilość` is `ilosc`, and `Copies in deck` is `copies`."""
    key = without_accents(header_key(header))
    if key not in KNOWN_HEADERS and _COUNT_PHRASE.fullmatch(key):
        return "copies"
    return key


def is_known(header: str, known: frozenset[str]) -> bool:
    return header_key(header) in known or plain_key(header) in known


def without_accents(text: str) -> str:
    if text.isascii():
        return text
    letters = (letter for letter in unicodedata.normalize("NFD", text) if not unicodedata.combining(letter))
    return unicodedata.normalize("NFC", "".join(letters))


def standard_keys(keys: list[str], names: dict[str, tuple[str, ...]]) -> dict[str, str]:
    """For each key that stands for a standard field which is not there under its own name, that field."""
    # A header that is listed as it stands comes before one that only means the same.
    spelt = {plain_key(key): key for key in reversed(keys)} if names is HEADERS else {}
    spelt.update({key: key for key in keys})
    found: dict[str, str] = {}
    for field, others in names.items():
        key = next((spelt[other] for other in others if other in spelt and spelt[other] not in found), None)
        if field not in keys and key:
            found[key] = field
    return found


def translated_field(key: str, languages: Collection[str]) -> tuple[str, str] | None:
    """For `text_de`, `Text DE` or `text (de)`: the field, and the language."""
    for language in languages:
        if found := re.fullmatch(rf"(.+?)(?:[_.:]+{field_key(language)}|_?[(\[]{field_key(language)}[)\]])", key):
            return found[1], str(language)
    return None


def with_translations(fields: Mapping[str, Node], languages: Collection[str]) -> Mapping[str, Node]:
    """Each value knows the translations that were typed beside it."""
    known = dict(fields)
    if not languages:
        return known
    for key, value in fields.items():
        field, language = translated_field(key, languages) or ("", "")
        if value and isinstance(value, Value) and isinstance(own := known.get(field), Value):
            known[field] = own = copy.copy(own)
            own.translations = {**own.translations, language: value}
    return known


def header_likeness(row: Iterable[str], known: frozenset[str]) -> int:
    """2 for a row that is surely a header. One known word could be a title, or a card called "Cost"."""
    cells = [cell for cell in row if cell.strip()]
    hits = sum(is_known(cell, known) for cell in cells)
    return min(hits, 2) if len(cells) > 1 else 0
