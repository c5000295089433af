"""The layout editor's side of the server: a drawn template and a gesture in; the template's new text out."""
