"""Between one build and the next: the print record, what changed, and the live preview."""
