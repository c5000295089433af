"""YAML and tables in, a Game out. Every value keeps its origin."""
