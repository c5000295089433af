"""A game and its play.py in; what bots find by playing it out."""
