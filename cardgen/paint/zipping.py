"""zlib's format, from the quickest library that this machine has."""

try:
    from isal import isal_zlib as zlib
except ImportError:  # It is several times as quick, but has no wheel for Windows on Arm.
    import zlib  # type: ignore[no-redef]

__all__ = ["zlib"]
