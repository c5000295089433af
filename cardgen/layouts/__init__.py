"""A deck in; a drawn template out, in one of the ready layouts, fitted to the deck's size and columns."""
