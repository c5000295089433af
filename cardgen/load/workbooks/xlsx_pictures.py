"""The pictures of an XLSX file: those placed in cells, and those that lie over them."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardgen.load.workbooks.cells import SheetPicture, attributes, parsed, row_under
from cardgen.load.workbooks.package import Package

_UNITS_IN_A_POINT = 12_700


def pictures_by_metadata(package: Package) -> dict[int, str]:
    """The part that holds each picture, by the number in its cell's `vm`.

    https://learn.microsoft.com/en-us/openspecs/office_standards/ms-xlsx/ (Rich Value Data)
    """
    parts = {name.rpartition("/")[2].casefold(): name for name in package.namelist()}
    needed = ("metadata.xml", "rdrichvalue.xml", "rdrichvaluestructure.xml", "richvaluerel.xml")
    if not all(name in parts for name in needed):
        return {}
    metadata, values, structures, links = (parsed(package.read(parts[name])) for name in needed)
    targets = package.relations(parts["richvaluerel.xml"])
    files = [targets[attributes(link)["id"]].target for link in links.iterfind("{*}rel")]
    keys = [[key.get("n") for key in structure] for structure in structures.iterfind("{*}s")]
    fields = [
        dict(zip(keys[int(value.get("s"))], (field.text for field in value.iterfind("{*}v")), strict=False))
        for value in values.iterfind("{*}rv")
    ]
    kinds = [kind.get("name") for kind in metadata.iterfind("{*}metadataTypes/*")]
    blocks = metadata.findall("{*}futureMetadata[@name='XLRICHVALUE']/{*}bk")
    pictures = {}
    for number, record in enumerate(metadata.iterfind("{*}valueMetadata/{*}bk/{*}rc"), 1):
        if kinds[int(record.get("t")) - 1] == "XLRICHVALUE":
            value = fields[int(blocks[int(record.get("v"))].find(".//{*}rvb").get("i"))]
            if link := value.get("_rvRel:LocalImageIdentifier"):
                pictures[number] = files[int(link)]
    return pictures


def anchored_pictures(
    package: Package, drawing: str, heights: Mapping[int, float], usual: float
) -> Iterator[SheetPicture]:
    """`heights` are those of the rows, in points, where they are not the `usual`."""
    targets = package.relations(drawing)
    for anchor in parsed(package.read(drawing)).iterchildren("*"):
        picture = anchor.find("{*}pic")
        if picture is None or attributes(picture.find(".//{*}cNvPr")).get("hidden") in ("1", "true"):
            continue
        start = anchor.find("{*}from")
        target = targets.get(attributes(picture.find(".//{*}blip")).get("embed", ""))
        if start is None or target is None:
            continue
        down = _number(start, "rowOff") / _UNITS_IN_A_POINT
        row = row_under(_number(start, "row") + 1, down, lambda row: heights.get(row, usual))
        is_cropped = any(float(side.rstrip("%")) > 0 for side in attributes(picture.find(".//{*}srcRect")).values())
        yield SheetPicture(row, _number(start, "col"), target.target, is_cropped)


def _number(element: Any, tag: str) -> int:
    return int(element.findtext(f"{{*}}{tag}") or 0)
