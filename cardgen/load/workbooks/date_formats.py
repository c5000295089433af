"""A number of days and the section of a format code in; the date or time that the cell shows out."""

import datetime
import locale
from decimal import ROUND_HALF_UP, Decimal

from cardgen.load.workbooks.format_codes import Section, Token, UnknownFormat

_SECONDS = {"h": 3600, "m": 60, "s": 1}
_LAST_DAY = 2_958_465
_POINT, _ZERO = Token("sign", "."), Token("digit", "0")


def has_date(section: Section) -> bool:
    """As against a time of day, or a length of time."""
    return any(code[0] in "ydM" for code in _codes(section) if code)


def moment(days: float, section: Section, epoch: int) -> str:
    codes = _codes(section)
    is_elapsed = any(code.startswith("[") for code in codes)
    if abs(days) > _LAST_DAY - 1500 or (days < 0 and not is_elapsed):
        raise UnknownFormat
    places = codes.count("0")
    exact = Decimal(f"{abs(days) * 86400:.4f}")
    if places or is_elapsed or "s" in codes or "ss" in codes:
        exact = exact.quantize(Decimal(1).scaleb(-min(places, 9)), ROUND_HALF_UP)
    else:
        exact = exact.quantize(Decimal("0.1"), ROUND_HALF_UP)
    seconds = int(exact)
    decimals = iter(f"{exact:f}".partition(".")[2])
    when = _day_zero(days, epoch) + datetime.timedelta(seconds=seconds)
    has_halves = "am/pm" in codes or "a/p" in codes

    def shown(token: Token, code: str) -> str:
        if not code:
            return token.text
        if code == "0":
            return next(decimals, "0")
        if code.startswith("["):
            return str(seconds // _SECONDS[code[1]]).zfill(len(code) - 2)
        if code in ("am/pm", "a/p"):
            half = token.text.split("/")[1 if when.hour >= 12 else 0]
            return half.upper() if code == "am/pm" else half
        if code[0] == "y":
            return str(when.year) if len(code) > 2 else f"{when.year % 100:02}"
        if code[0] in "Md" and len(code) > 2:
            return _name(when, code, section.country, is_in_date=bool({"d", "dd"}.intersection(codes)))
        hour = (when.hour - 1) % 12 + 1 if has_halves else when.hour
        numbers = {"M": when.month, "d": when.day, "h": hour, "m": when.minute, "s": when.second}
        return str(numbers[code[0]]).zfill(min(len(code), 2))

    text = "".join(map(shown, section.tokens, codes))
    return f"-{text}" if days < 0 else text


def _day_zero(days: float, epoch: int) -> datetime.datetime:
    if epoch == 1904:
        return datetime.datetime(1904, 1, 1)
    # Excel counts a 29 February 1900, which never was.
    return datetime.datetime(1899, 12, 31) if days < 60 else datetime.datetime(1899, 12, 30)


def _codes(section: Section) -> list[str]:
    """For each token, its code in small letters, with `M` for months and `0` for a decimal of a second; or blank."""
    codes = [token.text.lower() if token.kind == "time" else "" for token in section.tokens]
    places = [index for index, code in enumerate(codes) if code]
    letters = ["", *(codes[index].lstrip("[")[0] for index in places), ""]
    for before, index, after in zip(letters, places, letters[2:], strict=False):
        is_minutes = len(codes[index]) < 3 and (before == "h" or after == "s")
        if codes[index][0] == "m" and not is_minutes:
            codes[index] = codes[index].upper()
    for index, token in enumerate(section.tokens[1:], 1):
        if token == _ZERO and (section.tokens[index - 1] == _POINT or codes[index - 1] == "0"):
            codes[index] = "0"
    return codes


def _name(when: datetime.datetime, code: str, country: int, is_in_date: bool) -> str:
    from babel import dates, localedata

    language = locale.windows_locale.get(country, "en").partition("_")[0]
    if not localedata.exists(language):
        raise UnknownFormat
    width = "abbreviated" if len(code) == 3 else "wide"
    if code[0] == "d":
        return str(dates.get_day_names(width, locale=language)[when.weekday()])  # type: ignore[arg-type]
    context = "format" if is_in_date else "stand-alone"
    month = str(dates.get_month_names(width, context, language)[when.month])  # type: ignore[arg-type]
    return month[0] if len(code) == 5 else month
