"""A template, data and a size in, a Face out."""
