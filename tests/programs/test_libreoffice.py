"""Workbooks that the real LibreOffice has saved, and that it opens again once cardgen has changed them."""

import csv
import subprocess

import pytest
from support import faults, write_game

from cardgen import api

FORMATS = {
    "plain": '<number:number-style style:name="plain"><number:number number:decimal-places="0" number:min-integer-digits="1"/></number:number-style>',
    "share": '<number:percentage-style style:name="share"><number:number number:decimal-places="0" number:min-integer-digits="1"/><number:text>%</number:text></number:percentage-style>',
    "part": '<number:number-style style:name="part"><number:fraction number:min-integer-digits="0" number:min-numerator-digits="1" number:min-denominator-digits="1"/></number:number-style>',
}
SPACES = {name: f"urn:oasis:names:tc:opendocument:xmlns:{name}:1.0" for name in ("office", "table", "text", "style")}
SPACES |= {
    "number": SPACES["text"].replace("text", "datastyle"),
    "fo": SPACES["text"].replace("text", "xsl-fo-compatible"),
    "of": SPACES["text"].replace("text:1.0", "of:1.2"),
}


def cell(content="", extra=""):
    return f"<table:table-cell {extra}><text:p>{content}</text:p></table:table-cell>"


def number(value, style):
    return f'<table:table-cell table:style-name="c-{style}" office:value-type="float" office:value="{value}"/>'


def sheet(name, rows, extra=""):
    return f'<table:table table:name="{name}" {extra}>{"".join(f"<table:table-row>{row}</table:table-row>" for row in rows)}</table:table>'


HEADER = "".join(map(cell, ("Name", "Count", "Type", "Odds", "Text", "Twice")))
ROWS = [
    cell("A")
    + number(2.5, "plain")
    + cell("Spell", 'table:number-rows-spanned="2"')
    + number(0.125, "share")
    + cell('Deal <text:span text:style-name="bold">two</text:span>.')
    + '<table:table-cell table:formula="of:=[.B2]*2"/>',
    cell("B")
    + number(1, "plain")
    + "<table:covered-table-cell/>"
    + number(1.5, "part")
    + cell("One</text:p><text:p>two"),
]
STYLES = "".join(
    f'{xml}<style:style style:name="c-{name}" style:family="table-cell" style:data-style-name="{name}"/>'
    for name, xml in FORMATS.items()
)
BOOK = f"""<?xml version="1.0"?><office:document {" ".join(f'xmlns:{name}="{space}"' for name, space in SPACES.items())} office:mimetype="application/vnd.oasis.opendocument.spreadsheet">
<office:automatic-styles>{STYLES}<style:style style:name="bold" style:family="text"><style:text-properties fo:font-weight="bold"/></style:style>
<style:style style:name="hidden" style:family="table"><style:table-properties table:display="false"/></style:style></office:automatic-styles>
<office:body><office:spreadsheet>{sheet("New", [HEADER, *ROWS])}{sheet("Cards", [HEADER, cell("Old")], 'table:style-name="hidden"')}</office:spreadsheet></office:body></office:document>"""


def converted(path, kind):
    profile = f"-env:UserInstallation={(path.parent / '.profile').as_uri()}"
    subprocess.run(
        ["soffice", profile, "--headless", "--convert-to", kind, "--outdir", path.parent, path],
        check=True,
        capture_output=True,
    )
    return path.with_suffix(f".{kind.partition(':')[0]}")


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_card_has_what_the_cell_shows(tmp_path, kind):
    (tmp_path / "c.fods").write_text(BOOK)
    assert [dict(card.fields) for card in api.load(converted(tmp_path / "c.fods", kind)).decks["main"].cards] == [
        {"name": "A", "count": "3", "type": "Spell", "odds": "13%", "text": "Deal <b>two</b>.", "twice": "5"},
        {"name": "B", "count": "1", "type": "Spell", "odds": "1 1/2", "text": "One\ntwo"},
    ]


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_a_broken_formula_is_an_error(tmp_path, kind):
    (tmp_path / "c.fods").write_text(BOOK.replace("*2", "/0"))
    assert faults(converted(tmp_path / "c.fods", kind)) == [("bad-cell", 2)]


def test_it_opens_a_workbook_that_cardgen_has_changed(tmp_path):
    game = write_game(tmp_path, "name: T\ndecks: {main: {source: c.xlsx}}", {"c.fods": BOOK})
    book = converted(tmp_path / "c.fods", "xlsx")
    api.edit(game, "main", "A", {"odds": "40%", "text": "=1+1 & <b>more</b>\nlines", "Power": 7})
    api.edit(game, "main", "B", {"name": "Bée", "count": 4})
    with pytest.raises(api.CardgenError, match="depends on this cell"):
        api.edit(game, "main", "A", {"count": 1})
    assert api.load(game).decks["main"].cards[0].fields["twice"] == "5"
    with converted(book, "csv:Text - txt - csv (StarCalc):44,34,76").open(encoding="utf-8", newline="") as file:
        assert list(csv.reader(file))[1:] == [
            ["A", "3", "Spell", "40%", "=1+1 & more\nlines", "5", "7"],
            ["Bée", "4", "", "1 1/2", "One\ntwo", "", ""],
        ]
