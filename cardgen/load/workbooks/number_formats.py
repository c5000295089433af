"""A number and a spreadsheet's format code in; what the cell shows out."""

import datetime
import operator
import re
from decimal import ROUND_HALF_UP, Context, Decimal
from fractions import Fraction

BUILT_IN = {1: "0", 2: "0.00", 3: "#,##0", 4: "#,##0.00", 5: "$#,##0;($#,##0)", 6: "$#,##0;($#,##0)", 9: "0%"}
BUILT_IN |= {7: "$#,##0.00;($#,##0.00)", 8: "$#,##0.00;($#,##0.00)", 10: "0.00%", 11: "0.00E+00", 12: "# ?/?"}
BUILT_IN |= {13: "# ??/??", 14: "yyyy-mm-dd", 15: "d-mmm-yy", 16: "d-mmm", 17: "mmm-yy", 18: "h:mm AM/PM"}
BUILT_IN |= {19: "h:mm:ss AM/PM", 20: "h:mm", 21: "h:mm:ss", 22: "yyyy-mm-dd h:mm", 37: "#,##0;(#,##0)"}
BUILT_IN |= {38: "#,##0;(#,##0)", 39: "#,##0.00;(#,##0.00)", 40: "#,##0.00;(#,##0.00)", 45: "mm:ss", 46: "[h]:mm:ss"}
BUILT_IN |= {0: "General", 49: "@"}

_TOKEN = re.compile(
    r'(?i)"[^"]*"?|[\\_*].|\[[^\]]*\]|general|am/pm|y+|m+|d+|h+|s+|(?:[0#?]|[.,](?=[0#?]))[0#?.,]*(?:e[+-]0+)?|.'
)
_FRACTION = re.compile(r'(?:(?P<whole>[#0?,]+)(?:\\? |" "))?[#0?]+/(?:(?P<over>[1-9]\d*)|(?P<digits>[#0?]+))')
_COMPARISONS = {"<": operator.lt, "<=": operator.le, ">": operator.gt, ">=": operator.ge, "=": operator.eq}
_COMPARISONS["<>"] = operator.ne
_CONDITION = re.compile(r"\[([<>=]+)(-?[\d.]+)\]")
_WIDE = Context(prec=400, rounding=ROUND_HALF_UP)


class UnknownFormat(Exception):
    pass


def general(value: float) -> str:
    return f"{value + 0.0:.15g}"


def is_date(code: str) -> bool:
    return any(token[0] in "yYdD" or token.lower().startswith("mmm") for token in _TOKEN.findall(code))


def formatted(value: float, code: str, epoch: int = 1900) -> str:
    section, has_sign = _section(value, code)
    tokens = _TOKEN.findall(_FRACTION.sub("\0", section))
    if any(re.fullmatch(r"(?i)[ymdhs]+|\[[hms]+\]", token) for token in tokens):
        return _moment(value, tokens, epoch).strip()
    size = Decimal(general(abs(value))) * 100 ** tokens.count("%")
    if sum(bool(re.match(r"[.,]?[0#?]", token)) for token in tokens) > 1:
        raise UnknownFormat

    def piece(token: str) -> str:
        if token == "\0" and (fraction := _FRACTION.search(section)):
            return _fraction(size, fraction)
        if token.casefold() in ("general", "@"):
            return general(abs(value))
        return _digits(size, token) if re.match(r"[.,]?[0#?]", token) else _literal(token)

    text = "".join(map(piece, tokens)).strip()
    return f"-{text.removeprefix('+')}" if has_sign and value < 0 and re.search("[1-9]", text) else text


def _section(value: float, code: str) -> tuple[str, bool]:
    """The part of the code for this value, and whether a minus has to be put before it."""
    sections = "".join("\1" if token == ";" else token for token in _TOKEN.findall(code)).split("\1")[:3]
    if any(map(_CONDITION.search, sections)):
        for section in sections:
            if not (test := _CONDITION.search(section)) or _COMPARISONS[test[1]](value, float(test[2])):
                return section, not (test and test[1].startswith("<") and float(test[2]) <= 0)
        return "General", True
    index = 1 if value < 0 else 2 if value == 0 else 0
    return (sections[index], False) if index < len(sections) else (sections[0], True)


def _literal(token: str) -> str:
    if re.match(r"(?i)\[(dbnum|natnum)|[a-z]$", token):
        raise UnknownFormat
    if token[0] == "[":
        return re.sub(r"-.*", "", token[2:-1]) if token.startswith("[$") else ""
    return token.strip('"') if token[0] == '"' else "" if token[0] in "_*" else token[-1]


def _digits(size: Decimal, code: str) -> str:
    code, _, power = code.upper().partition("E")
    size /= 1000 ** (len(code) - len(code := code.rstrip(",")))
    before, _, after = code.partition(".")
    if power and len(before) > 1:
        raise UnknownFormat
    exponent = Context(len(after) + 1, ROUND_HALF_UP).plus(size).adjusted() if power and size else 0
    whole, _, part = f"{_WIDE.quantize(size.scaleb(-exponent), Decimal(1).scaleb(-len(after))):f}".partition(".")
    whole = whole.lstrip("0").zfill(before.count("0"))
    whole = re.sub(r"(?<=\d)(?=(\d{3})+$)", ",", whole) if "," in before else whole
    part = part.rstrip("0").ljust(after.rfind("0") + 1, "0")
    return whole + (part and f".{part}") + (power and f"E{exponent:+0{len(power)}d}")


def _fraction(size: Decimal, code: re.Match[str]) -> str:
    whole = int(size) if code["whole"] else 0
    near = Fraction(size - whole).limit_denominator(10 ** len(code["digits"] or "?") - 1)
    under = int(code["over"] or near.denominator)
    over = int((size - whole) * under + Decimal("0.5"))
    if code["whole"] and over in (0, under):
        return str(whole + over // under)
    return f"{whole or ''} {over}/{under}".strip()


def _moment(days: float, tokens: list[str], epoch: int) -> str:
    if not 0 <= days < 2_900_000:
        raise UnknownFormat
    start, seconds = (
        datetime.datetime(1904, 1, 1) if epoch == 1904 else datetime.datetime(1899, 12, 30),
        round(days * 86400),
    )
    moment, fields = (
        start + datetime.timedelta(seconds=seconds),
        [t.lower() for t in tokens if t[-1] == "]" or t.isalpha()],
    )
    hour = (moment.hour - 1) % 12 + 1 if "AM/PM" in map(str.upper, tokens) else moment.hour
    names = {"yy": "%y", "yyyy": "%Y", "mmm": "%b", "mmmm": "%B", "ddd": "%a", "dddd": "%A", "am/pm": "%p"}
    text, seen = "", 0
    for token in tokens:
        code, seen = token.lower(), seen + (token[-1] == "]" or token.isalpha())
        is_minutes = "h" in "".join(fields[seen - 2 : seen - 1]) or "s" in "".join(fields[seen : seen + 1])
        numbers = {"m": moment.minute if is_minutes else moment.month, "d": moment.day, "h": hour, "s": moment.second}
        if code in names:
            text += moment.strftime(names[code])
        elif re.fullmatch(r"\[[hms]+\]", code):
            text += str(seconds // {"h": 3600, "m": 60, "s": 1}[code[1]]).zfill(len(code) - 2)
        else:
            text += str(numbers[code[0]]).zfill(len(code)) if code[0] in numbers else _literal(token)
    return text
