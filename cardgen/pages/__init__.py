"""Faces in; Pages out. Arithmetic only: nothing here paints."""
