"""Characters that carry a meaning from Jinja's output to the text that is set."""

WORDS = "\U000f0004"
"""Followed by a number and a semicolon, it stands in a shared document for words that differ from card to card."""
LINE_BREAK = "\u2028"
"""It stands for a line break in a value, which SVG's rules would fold into a space like the template's own."""
