"""A Game in, diagnostics out. One module for each family of checks."""
