"""The one language of templates, rulebooks and rules: a sandbox, and what it can see of a game."""
