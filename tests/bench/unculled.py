"""cardgen, but leaving in a PDF what can't be seen, as 755b478 did. It shows what taking that out costs."""

from collections import defaultdict
from importlib.machinery import SourceFileLoader

from cardgen.__main__ import main


class EveryImage(defaultdict):
    def __contains__(self, image):
        return True


def load_without_culling(loader, module, load=SourceFileLoader.exec_module):
    """To import it early, and change it then, would alter what each process has to load."""
    load(loader, module)
    if module.__name__ == "cardgen.paint.culled_pages":
        seen_whole = EveryImage(lambda: {None: None})
        module.culled_pages = lambda pages, *_: (list(pages), seen_whole)
        module.begin_culling = lambda *_: {}


SourceFileLoader.exec_module = load_without_culling
if __name__ == "__main__":
    main()
