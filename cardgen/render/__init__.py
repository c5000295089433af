"""A template and a design in; a Face out."""
