"""The display list that every output paints: plain data, in millimetres, that knows no file format."""
