"""The settings of dice, dividers and boxes."""

from cardgen.game.schema import types
from cardgen.game.schema.decks import ComponentSettings, cards
from cardgen.game.schema.settings import optional, required, setting
from cardgen.game.schema.types import one, several


class DieSettings(ComponentSettings):
    size = setting(types.size, "The length of a side.", "20mm")
    faces = required(cards, "Its six faces, listed like cards. A `count` repeats one.")
    count = setting(types.whole, "How many such dice.", "1")
    sticker = setting(types.length, "The side of a sticker, for a blank die.", "13mm")


class DividerSettings(ComponentSettings):
    fits = optional(one("deck"), "The deck that they go between, which gives their size.")
    items = setting(cards, "The dividers. Without this, one for each value of `by` in the deck.", [])
    by = setting(one("field"), "The field whose values they are named for.", "type")
    tabs = setting(types.positive, "How many places the tabs are staggered over.", "3")
    tab = setting(types.length, "The height of a tab.", "9mm")
    back = optional(one("template"), "A template or a picture for the back. divider.svg repeats the front.")


class PackageSettings(ComponentSettings):
    name = optional(one("words"), "A subtitle, which the general box prints large on its lid and on every side.")
    art = optional(one("picture"), "An icon or a picture file, in place of the general box's banner and cards.")
    text = optional(one("words"), "A blurb, for a lid and a base, or for the back of a tuck box.")
    color = optional(one("color"), "Its colour. Without one, the game's.", aliases=("colour",))
    holds = setting(several("deck"), "The decks in a tuck box; or `all`, for a two-part box for the whole game.", "all")
    shape = optional(
        types.choice("tuck", "two-part", also={"two part": "two-part"}), "Without it, it follows from `holds`."
    )
    size = optional(types.size, "Its width and height inside. Without one, that of what it holds.")
    depth = optional(types.length, "Its depth inside. Without one, that of what it holds.")
    thickness = optional(types.length, "That of one card. Without it, 0.3 mm, or 0.6 mm in sleeves.")
    sleeves = setting(types.flag, "Whether the cards are in sleeves.", "no")
    stack = optional(types.length, "The measured height of all its cards, in place of `thickness`.")
    shows = setting(several("card"), "The cards that are fanned out on it, by name.", [])
    expansion = optional(types.text, "The expansion that it is for, if it is not for the base game.")
    count = setting(types.whole, "How many such boxes.", "1")
