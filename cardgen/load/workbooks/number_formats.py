"""A cell's value and its format code in; what the cell shows out."""

import itertools
import math
import re
from collections.abc import Sequence
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction
from functools import lru_cache

from cardgen.load.workbooks.date_formats import has_date, moment
from cardgen.load.workbooks.format_codes import TEXT, Section, Token, sections_of
from cardgen.load.workbooks.format_codes import UnknownFormat as UnknownFormat

_WIDE = Context(prec=700, rounding=ROUND_HALF_UP)
_POINT, _COMMA, _PERCENT, _SLASH = (Token("sign", sign) for sign in ".,%/")
_PADDING = {"0": "0", "?": " ", "#": ""}
_GENERAL_DIGITS = 10


def general(value: float) -> str:
    """With every digit that a spreadsheet keeps."""
    return f"{value + 0.0:.15g}"


def is_date(value: float, code: str) -> bool:
    return has_date(_section_for(value, code)[0])


@lru_cache(maxsize=512)
def round_text(code: str) -> tuple[str, ...]:
    """What a cell of text shows before, between and after its text. A single part means that the text is hidden."""
    sections = sections_of(code)
    section = sections[min(3, len(sections) - 1)]
    if len(sections) < 4 and TEXT not in section.tokens:
        return "", ""
    parts = [""]
    for token in section.tokens:
        if token == TEXT or token.kind == "general":
            parts.append("")
        else:
            parts[-1] += token.text
    return tuple(parts)


def formatted(value: float, code: str, epoch: int = 1900) -> str:
    section, needs_sign = _section_for(value, code)
    if section.is_foreign or not math.isfinite(value):
        raise UnknownFormat
    if section.has("time"):
        return moment(value if needs_sign else abs(value), section, epoch).strip()
    tokens = section.tokens
    size = Decimal(general(abs(value)))
    if _PERCENT in tokens:
        size *= 100
    if section.has("general") or TEXT in tokens:
        parts = [_as_general(size) if token.kind == "general" or token == TEXT else token.text for token in tokens]
    elif section.has("exponent"):
        parts = _scientific(size, tokens)
    elif _is_fraction(tokens):
        parts = _fraction(size, tokens)
    else:
        parts = _decimal(size, tokens)
    text = "".join(parts).strip()
    digits = "".join(part for part, token in zip(parts, tokens, strict=True) if token.kind != "literal")
    is_nothing = section.has("digit") and not re.search("[1-9]", digits)
    return f"-{text}" if needs_sign and value < 0 and text and not is_nothing else text


def _section_for(value: float, code: str) -> tuple[Section, bool]:
    """The section for this number, and whether a minus has to be put before it."""
    sections = [section for section in sections_of(code or "General")[:3] if TEXT not in section.tokens]
    if not sections:
        return sections_of("General")[0], True
    if not any(section.condition for section in sections):
        if value < 0 and len(sections) > 1:
            return sections[1], False
        if value == 0 and len(sections) > 2:
            return sections[2], False
        return sections[0], True
    if len(sections) == 3 and sections[1].condition is None:
        sections[1] = sections[1]._replace(condition=("<", 0))
    for index, section in enumerate(sections):
        if section.takes(value):
            return section, not _is_for_negatives(section, sections[:index])
    return sections_of("General")[0], True


def _is_for_negatives(section: Section, earlier: Sequence[Section]) -> bool:
    """Such a section writes its own minus, or has none."""
    if section.condition:
        comparison, limit = section.condition
        return comparison in ("<", "<=", "=") and (limit < 0 or (limit == 0 and comparison == "<"))
    return len(earlier) == 1 and earlier[0].condition in ((">", 0), (">=", 0))


def _as_general(size: Decimal) -> str:
    """Cut short as a spreadsheet's window cuts it, however wide the column is."""
    if size and not -10 < size.adjusted() < 16:
        return re.sub(r"\.?0*E", "E", f"{float(size):.5E}")
    places = max(0, _GENERAL_DIGITS - 1 - max(size.adjusted(), 0))
    return f"{_WIDE.normalize(_rounded(size, places)):f}"


def _rounded(size: Decimal, places: int) -> Decimal:
    return _WIDE.quantize(size, Decimal(1).scaleb(-places))


def _digit_count(tokens: Sequence[Token]) -> int:
    return sum(token.kind == "digit" for token in tokens)


def _decimal(size: Decimal, tokens: Sequence[Token]) -> list[str]:
    """What each token shows."""
    tokens, is_grouped = list(tokens), False
    point = tokens.index(_POINT) if _POINT in tokens else len(tokens)
    follows_digit = False
    for index, token in enumerate(tokens):
        if token == _COMMA and follows_digit:
            # Between digits a comma groups thousands, and after them it divides by a thousand.
            if index < point and _digit_count(tokens[index:point]):
                is_grouped = True
            else:
                size /= 1000
            tokens[index] = Token("literal", "")
        else:
            follows_digit = token.kind == "digit"
    before, after = tokens[:point], tokens[point + 1 :]
    whole, _, part = f"{_rounded(size, _digit_count(after)):f}".partition(".")
    whole = whole.lstrip("0")
    parts = _whole_number(whole, before, is_grouped)
    if point == len(tokens):
        return parts
    decimals = _from_left(part.rstrip("0"), after)
    unplaced = whole if _digit_count(after) and not _digit_count(before) else ""
    has_decimals = any(text for text, token in zip(decimals, after, strict=True) if token.kind == "digit")
    return [*parts, unplaced + ("." if has_decimals or not _digit_count(tokens) else ""), *decimals]


def _whole_number(digits: str, tokens: Sequence[Token], is_grouped: bool = False) -> list[str]:
    """The digits fill their places from the right, and the first place takes all that are left over."""
    places = [index for index, token in enumerate(tokens) if token.kind == "digit"]
    parts = ["" if token.kind == "digit" else token.text for token in tokens]
    for power in range(max(len(digits), len(places)) if places else 0):
        index = places[max(0, len(places) - 1 - power)]
        digit = digits[-1 - power] if power < len(digits) else _PADDING[tokens[index].text]
        separator = "," if is_grouped and power and power % 3 == 0 and digit.strip() else ""
        parts[index] = digit + separator + parts[index]
    return parts


def _from_left(digits: str, tokens: Sequence[Token]) -> list[str]:
    unplaced = iter(digits)
    return [next(unplaced, _PADDING[token.text]) if token.kind == "digit" else token.text for token in tokens]


def _scientific(size: Decimal, tokens: Sequence[Token]) -> list[str]:
    mark = next(index for index, token in enumerate(tokens) if token.kind == "exponent")
    mantissa = tokens[:mark]
    wholes = _digit_count(list(itertools.takewhile(lambda token: token != _POINT, mantissa)))
    places = _digit_count(mantissa) - wholes

    def power_of(number: Decimal) -> int:
        """With several places before the point, the power is a multiple of their number, as engineers write it."""
        if not number:
            return 0
        return number.adjusted() // wholes * wholes if wholes else number.adjusted() + 1

    power = power_of(size)
    power = power_of(_rounded(size.scaleb(-power), places).scaleb(power))
    letter, plus = tokens[mark].text[0], tokens[mark].text[1]
    sign = "-" if power < 0 else plus.strip("-")
    exponent = _whole_number(str(abs(power)), tokens[mark + 1 :])
    return [*_decimal(size.scaleb(-power), mantissa), letter + sign, *exponent]


def _is_fraction(tokens: Sequence[Token]) -> bool:
    """Such as `# ?/?` or `?/8`, but not `0/"turn"`."""
    if _SLASH not in tokens[1:-1]:
        return False
    slash = tokens.index(_SLASH, 1)
    return tokens[slash - 1].kind == "digit" and _is_figure(tokens[slash + 1])


def _is_figure(token: Token) -> bool:
    return token.kind == "digit" or (len(token.text) == 1 and token.text.isdecimal())


def _fraction(size: Decimal, tokens: Sequence[Token]) -> list[str]:
    slash = tokens.index(_SLASH, 1)
    start = slash - len(list(itertools.takewhile(lambda token: token.kind == "digit", reversed(tokens[:slash]))))
    below = "".join(token.text for token in itertools.takewhile(_is_figure, tokens[slash + 1 :]))
    end = slash + 1 + len(below)
    if below.isdecimal() and int(below):
        denominator = int(below)
    else:
        denominator = Fraction(size).limit_denominator(10 ** len(below) - 1).denominator
    numerator = int(_rounded(size * denominator, 0))
    parts = [token.text for token in tokens]
    has_whole = bool(_digit_count(tokens[:start]))
    if has_whole:
        whole, numerator = divmod(numerator, denominator)
        parts[:start] = _decimal(Decimal(whole), tokens[:start])
        if not whole and not numerator:
            last_place = max(index for index in range(start) if tokens[index].kind == "digit")
            parts[last_place] = "0"
    parts[start:end] = [""] * (end - start)
    if numerator or not has_whole or tokens[start].text == "0":
        # The spaces that `?` leaves only line a column's fractions up, and would be gaps on a card.
        above = "".join(_whole_number(str(numerator), tokens[start:slash])).strip()
        parts[start] = f"{above}/{str(denominator).zfill(below.count('0'))}"
    return parts
