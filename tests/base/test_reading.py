import pytest
from support import sweep

from cardgen import api


@pytest.mark.parametrize(
    ("encoding", "name", "text"),
    [
        ("cp1251", "Дракон", "Возьмите две карты."),
        ("cp1250", "Żółw", "Zadaj 2 obrażenia i dobierz kartę."),
        ("cp1253", "Δράκος", "Τράβηξε μία κάρτα."),
        ("cp1252", "Banker", "Pay £5 – don’t argue."),
        ("cp1252", "Señor Fox", "Roba una carta."),
        ("cp932", "ドラゴン", "カードを二枚引く。"),
        ("mac-roman", "Räuber", "Ziehe für den König eine Karte, und würfle zwölf Würfel. Größe zählt."),
        ("utf-16", "Café", "Draw."),
        ("utf-16-le", "Café", "Draw."),
    ],
)
@pytest.mark.parametrize("rows_before", sweep([0, 9000]))
def test_a_list_is_read_as_its_program_saved_it(tmp_path, encoding, name, text, rows_before):
    rows = "name;text\r\n" + "Filler;Nothing happens on this card.\r\n" * rows_before + f"{name};{text}\r\n"
    (tmp_path / "c.csv").write_bytes(rows.encode(encoding))
    assert api.load(tmp_path / "c.csv").decks["main"].cards[-1].fields == {"name": name, "text": text}
