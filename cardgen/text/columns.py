"""How wide each column of a table is."""


def column_widths(room: float, least: list[float], most: list[float]) -> list[float]:
    """Narrow columns get all that they want, and the wide ones share the rest."""
    if sum(most) <= room:
        spare = room - sum(most)
        return _scaled_to(room, [width + spare if width == max(most) else width for width in most])
    if sum(least) >= room:
        return _scaled_to(room, least)
    low, high = 0.0, room
    for _ in range(30):
        level = (low + high) / 2
        widths = [max(a, min(b, level * b**0.4)) for a, b in zip(least, most, strict=True)]
        low, high = (level, high) if sum(widths) < room else (low, level)
    return widths


def _scaled_to(room: float, widths: list[float]) -> list[float]:
    return [width * room / (sum(widths) or 1) for width in widths]
