"""The pages that a command writes for a browser. Each is one file, with nothing to fetch."""

from typing import Any

import jinja2


def html_page(name: str, **variables: Any) -> bytes:
    loader = jinja2.PackageLoader("cardgen.export", "html")
    pages = jinja2.Environment(loader=loader, autoescape=True, undefined=jinja2.StrictUndefined)
    return pages.get_template(name).render(variables).encode(errors="replace")
