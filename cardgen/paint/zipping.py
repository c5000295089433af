"""zlib's format, from the quickest library that this machine has."""

from collections.abc import Iterable

try:
    from isal import isal_zlib as zlib
except ImportError:  # It is several times as quick, but has no wheel for Windows on Arm.
    import zlib  # type: ignore[no-redef]

_LEVEL = 2
_OPENING = 16
"""The bytes that are packed by themselves. With a longer start, what isal gives now and then depends on where in
memory it lies, and the same game would not always give the same file."""


def deflated(parts: Iterable[bytes | memoryview]) -> bytes:
    packer = zlib.compressobj(_LEVEL)
    packed: list[bytes] = []
    for part in parts:
        rest = memoryview(part)
        if not packed:
            packed += [packer.compress(rest[:_OPENING]), packer.flush(zlib.Z_SYNC_FLUSH)]
            rest = rest[_OPENING:]
        packed.append(packer.compress(rest))
    return b"".join([*packed, packer.flush()])
