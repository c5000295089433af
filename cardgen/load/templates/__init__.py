"""A template's file in; its tags, labels and conditions out, and the Jinja source that they stand for."""
