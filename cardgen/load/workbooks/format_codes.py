"""A spreadsheet's format code, cut into its sections and their tokens.

The codes are those of ECMA-376 part 1, 18.8.30 and 18.8.31:
https://ecma-international.org/publications-and-standards/standards/ecma-376/
"""

import operator
import re
from functools import lru_cache
from typing import Literal, NamedTuple

BUILT_IN = {
    0: "General",
    1: "0",
    2: "0.00",
    3: "#,##0",
    4: "#,##0.00",
    5: "$#,##0_);($#,##0)",
    6: "$#,##0_);[Red]($#,##0)",
    7: "$#,##0.00_);($#,##0.00)",
    8: "$#,##0.00_);[Red]($#,##0.00)",
    9: "0%",
    10: "0.00%",
    11: "0.00E+00",
    12: "# ?/?",
    13: "# ??/??",
    # These two follow the reader's country, which the file doesn't give, so they take the order that none can misread.
    14: "yyyy-mm-dd",
    22: "yyyy-mm-dd h:mm",
    15: "d-mmm-yy",
    16: "d-mmm",
    17: "mmm-yy",
    18: "h:mm AM/PM",
    19: "h:mm:ss AM/PM",
    20: "h:mm",
    21: "h:mm:ss",
    37: "#,##0_);(#,##0)",
    38: "#,##0_);[Red](#,##0)",
    39: "#,##0.00_);(#,##0.00)",
    40: "#,##0.00_);[Red](#,##0.00)",
    41: '_(* #,##0_);_(* (#,##0);_(* "-"_);_(@_)',
    42: '_($* #,##0_);_($* (#,##0);_($* "-"_);_(@_)',
    43: '_(* #,##0.00_);_(* (#,##0.00);_(* "-"??_);_(@_)',
    44: '_($* #,##0.00_);_($* (#,##0.00);_($* "-"??_);_(@_)',
    45: "mm:ss",
    46: "[h]:mm:ss",
    47: "mm:ss.0",
    48: "##0.0E+0",
    49: "@",
}

_TOKEN = re.compile(
    r'(?is)"(?P<quoted>[^"]*)"?|\\(?P<escaped>.)|(?P<gap>_.)|(?P<fill>\*.)'
    r"|(?P<time>\[(?:h+|m+|s+)\]|am/pm|a/p|y+|m+|d+|h+|s+)|\[(?P<bracket>[^\]]*)\]"
    r"|(?P<general>general)|(?P<exponent>e[+-])|(?P<digit>[0#?])|(?P<sign>[.,%/@;])|(?P<plain>.)"
)
_CONDITION = re.compile(r"(<=|>=|<>|[<>=]) *(-?\d*\.?\d+)")
_COMPARISONS = {
    "<": operator.lt,
    "<=": operator.le,
    ">": operator.gt,
    ">=": operator.ge,
    "=": operator.eq,
    "<>": operator.ne,
}


class UnknownFormat(Exception):
    pass


class Token(NamedTuple):
    kind: Literal["literal", "time", "general", "exponent", "digit", "sign"]
    text: str


class Section(NamedTuple):
    tokens: tuple[Token, ...]
    condition: tuple[str, float] | None
    country: int
    """The Windows number of the locale that names its months and days, or 0."""
    is_foreign: bool
    """Whether it asks for another calendar, or for other numerals."""

    def has(self, kind: str) -> bool:
        return any(token.kind == kind for token in self.tokens)

    def takes(self, value: float) -> bool:
        if self.condition is None:
            return True
        comparison, limit = self.condition
        return bool(_COMPARISONS[comparison](value, limit))


TEXT = Token("sign", "@")


@lru_cache(maxsize=512)
def sections_of(code: str) -> tuple[Section, ...]:
    groups: list[list[re.Match[str]]] = [[]]
    for found in _TOKEN.finditer(code):
        if found["sign"] == ";":
            groups.append([])
        else:
            groups[-1].append(found)
    return tuple(map(_section, groups))


def _section(matches: list[re.Match[str]]) -> Section:
    tokens: list[Token] = []
    condition, country, is_foreign = None, 0, False
    for found in matches:
        kind = str(found.lastgroup)
        text = found[kind]
        match kind:
            case "time" | "general" | "exponent" | "digit" | "sign":
                tokens.append(Token(kind, text))
            case "quoted" | "escaped" | "plain":
                tokens.append(Token("literal", text))
            case "gap":
                tokens.append(Token("literal", " "))
            case "bracket" if _CONDITION.fullmatch(text):
                comparison, limit = _CONDITION.findall(text)[0]
                condition = comparison, float(limit)
            case "bracket" if text.startswith("$"):
                currency, _, locale = text[1:].partition("-")
                tokens.append(Token("literal", currency))
                number = int(locale, 16) if re.fullmatch("[0-9A-Fa-f]+", locale) else 0
                # The two bytes above the locale choose a calendar and numerals, and 0 and 1 are the usual ones.
                country = number & 0xFFFF
                is_foreign = bool(number >> 16 & 0xFEFE)
            case "bracket" if re.match("(?i)dbnum|natnum|~", text):
                is_foreign = True
    return Section(tuple(tokens), condition, country, is_foreign)
