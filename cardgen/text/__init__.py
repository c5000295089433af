"""Marked-up text and a box in, positioned glyphs out."""
