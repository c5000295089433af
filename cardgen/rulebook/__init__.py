"""A game's rules.md and its data in; the blocks of a rulebook out."""
