"""The base of all that passes between the server and the page, and its spelling as JSON."""

import re
from pathlib import PureWindowsPath
from typing import dataclass_transform

import msgspec

from cardgen.base.writing import file_names

_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\.|$)", re.IGNORECASE)
"""Names that Windows keeps for itself."""


@dataclass_transform(frozen_default=True)
class Message(msgspec.Struct, frozen=True, rename="camel"):
    """`declarations.py` tells the page's type checker about each."""


class Upload(Message):
    name: str
    data: bytes

    @property
    def safe_name(self) -> str:
        """As it was, if any system can take that: a spreadsheet names its pictures."""
        typed = PureWindowsPath(self.name)  # It takes either slash.
        if re.fullmatch(r"\w[\w ()+,.-]{0,100}\w", typed.name) and not _DEVICE.match(typed.name):
            return typed.name
        (stem,) = file_names([typed.stem])
        return stem + re.sub(r"[^.\w]", "", typed.suffix)[:10]


def _plain(value: object) -> object:
    """msgspec takes no subclass of text or of a number, and a game's values and NumPy's are such."""
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, float):
        return float(value)
    raise NotImplementedError(f"{type(value)} can't be sent to the page")


encoded = msgspec.json.Encoder(enc_hook=_plain).encode
