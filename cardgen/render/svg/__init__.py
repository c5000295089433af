"""An SVG document in; scene nodes out."""
