"""The benchmark deck in protograf. Arguments: the deck's folder, the output folder, and `png` for card images."""

import sys

import protograf as pg

# protograf reads the command line too.
folder, out, *images = sys.argv[1:]
del sys.argv[1:]

pg.Create(filename="peer.pdf", paper="A4", margin_left=0.95, margin_right=0.95, margin_top=1.45, margin_bottom=1.45)
pg.Data(filename=f"{folder}/deck.csv")
pg.Deck(card_size="poker", copy="count", grid_marks=True)
BOLD = {"font_name": "Helvetica-Bold", "font_size": 12}
for shape in (
    pg.rectangle(x=0, y=0, width=6.35, height=8.89, fill_stroke=pg.T("{{color}}")),
    pg.rectangle(x=0.35, y=0.35, width=5.65, height=8.19, rounding=0.2, fill="white", stroke=None),
    pg.circle(cx=0.95, cy=0.95, radius=0.45, fill="gold"),
    pg.text(text=pg.T("{{cost}}"), x=0.95, y=1.1, **BOLD),
    pg.text(text=pg.T("{{name}}"), x=1.6, y=0.65, width=4.2, height=0.9, wrap=True, align="left", **BOLD),
    pg.image(pg.T(folder + "/{{art}}"), x=1.7, y=1.8, width=3, height=3),
    pg.text(
        text=pg.T("{{text}}"),
        x=0.6,
        y=5,
        width=5.1,
        height=3.4,
        wrap=True,
        align="left",
        font_name="Helvetica",
        font_size=9,
    ),
):
    pg.Card("*", shape)
pg.Save(directory=out, cards=bool(images), dpi=300)
