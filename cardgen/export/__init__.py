"""A Draft in; files out. One module for each target, all listed in `targets.py`."""
