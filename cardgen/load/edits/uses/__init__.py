"""Where a card, a keyword, a field, an icon or a deck is defined and used, and what each place becomes in a rename."""
