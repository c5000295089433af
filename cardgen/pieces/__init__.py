"""Pieces in; their flat patterns, nested on cutting mats, out. Flat coordinates here have y up."""
