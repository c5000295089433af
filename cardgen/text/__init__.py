"""Marked-up text and a frame in; fitted lines of glyphs out."""
