"""The way back: a change to a card in; its file, with only those bytes changed, out."""
