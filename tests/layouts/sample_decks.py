"""Decks that a ready layout has to suit: few columns or many, short text or long, and art or none."""

import io
import json

import numpy as np
from PIL import Image

LONG = (
    "When this enters play, each other player reveals their hand and discards the card that costs most. "
    "You may put one of those on top of your deck.\nAt the start of your turn, if you have three or more allies, "
    "gain 2 {two-coins} and draw a card. Otherwise, return this to your hand."
)
STATS = ("Attack", "Defence", "Speed", "Range", "Health", "Morale", "Victory Points", "Upkeep")
DECKS = {
    "usual": [
        {"name": "Old Dragon", "type": "Monster", "cost": 5, "art": "dragon-head", "attack": 6, "health": 8, "text": "Each other player loses 1 {two-coins}.", "flavor": "It has counted every coin twice."},
        {"name": "Harbour at Dusk", "type": "Place", "cost": 2, "art": "dusk.png", "text": "Look at the top **2** cards of the deck. Keep one, and discard the other."},
        {"name": "Market Day", "type": "Event", "text": "Choose one: gain 2 {two-coins}, or draw a card.", "color": "gold"},
    ],
    "crowded": [
        {"name": "Warden of the Seven Drowned Towers", "type": "Legendary Guardian", "cost": "{fire}{fire}{drop}", "art": "visored-helm", "text": LONG, "flavor": "None shall pass."} | dict(zip(STATS, (12, 9, 3, "1-2", 20, "+1", 4, 2), strict=True)),
        {"name": "Pike", "type": "Unit", "cost": 1, "art": "dusk.png", "text": "Choose one:\n- Hold the line.\n- Advance two spaces.", "Attack": 1, "Health": 2},
    ],
    "wordy": [
        {"name": "The Long Winter", "type": "Event", "text": LONG, "flavor": "The rivers froze first."},
        {"name": "Good Harvest", "type": "Boon", "text": "Every player gains 3 grain."},
    ],
    "two uses": [
        {"name": "Hidden Blade", "cost": 3, "art": "plain-dagger", "Action": "Deal 3 damage to an adjacent foe.", "Reaction": "When you are attacked, move 2 spaces and draw a card."},
    ],
    "pictures": [{"name": "Fox", "art": "fox-head", "color": "#d9641e"}, {"name": "Dusk", "art": "dusk.png"}],
    "names": [{"name": "Lighthouse"}, {"name": "7", "color": "crimson"}],
    "suits": [
        {"name": f"{rank} of {suit}", "rank": rank, "suit": suit}
        for rank, suit in ((7, "Hearts"), (10, "Spades"), ("A", "Clubs"), ("Q", "Diamonds"))
    ],
}  # fmt: skip


def dusk():
    """Hills under a setting sun, with no clear pixels, as a painting has none."""
    y, x = np.mgrid[0:1:1100j, 0:1:1200j]
    pixels = np.multiply.outer(1 - y, (70, 60, 140)) + np.multiply.outer(y, (400, 210, 40))
    pixels[np.hypot(x - 0.55, y - 0.45) < 0.11] = 255, 236, 170
    for step, color in enumerate([(120, 70, 110), (70, 50, 95), (30, 35, 65)]):
        pixels[y > 0.55 + 0.11 * step + 0.05 * np.sin(x * (7 + 2 * step) + 2 * step)] = color
    Image.fromarray(pixels.clip(0, 255).astype(np.uint8)).save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()


def game_yaml(decks, size):
    """`decks` has the name of a sample for each key, and each deck has a template with its key."""
    settings = {key: {"size": size, "template": f"{key}.svg", "cards": DECKS[name]} for key, name in decks.items()}
    return json.dumps({"name": "Samples", "decks": settings})


TOKENS_AND_MATS = """
name: Samples
decks: {main: [Ace]}
tokens:
  coins: {template: coins.svg, items: [{name: Gold, art: two-coins, value: 5, color: goldenrod}, {name: Wound, art: bleeding-heart, color: firebrick}, {value: 10}]}
  small: {template: small.svg, size: 12mm, items: [{name: Wood, art: wood-pile, color: sienna}]}
  points: {template: points.svg, shape: square, items: [{name: "+3", color: purple}, {name: "10", color: white}]}
  land: {template: land.svg, shape: hex, size: 36mm, items: [{name: Forest, art: forest, color: forestgreen, cost: 2, text: Gain one wood.}]}
  heroes: {template: heroes.svg, shape: standee, items: [{name: Knight, art: mounted-knight}]}
  odd: {template: odd.svg, size: 30x24mm, outline: "0,0 30,0 30,24 12,24", back: same, items: [{name: Ice, art: snowflake-2, color: steelblue}]}
boards:
  plain:
    template: plain.svg
    name: Player mat
    size: 280x190mm
    defaults: {text: "**On your turn**\\\\n1. Draw a card.\\\\n2. Play one card, or take 2 {two-coins}.\\\\n3. Discard down to five."}
  own:
    template: own.svg
    size: 240x150mm
    items: [{name: The Alchemist, art: round-bottom-flask, color: teal, health: 12, text: "Brew, then sell. You may keep three potions."}]
    zones: {workshop: {at: [8, 30], size: 140x80mm}}
    slots: {potions: {at: [8, 118], size: 22x22mm, count: 5, gap: 4}}
"""
