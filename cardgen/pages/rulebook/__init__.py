"""A game's rules.md and its data in; the Pages of its rulebook out."""
