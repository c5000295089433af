import atexit
import gc
import os
import sys
from contextlib import suppress


class _Ending:
    """Ends the process without freeing each of a build's objects in turn, which would only take time."""

    status: object = None

    def hurry(self) -> None:
        if isinstance(self.status, int):
            for stream in filter(None, (sys.stdout, sys.stderr)):
                with suppress(OSError, ValueError):
                    stream.flush()
            os._exit(self.status)


def main() -> None:
    # A build makes millions of small objects and next to no cycles, so looking for those often only costs time.
    gc.set_threshold(1_000_000, 20, 20)
    # numpy would start a thread for each core as it loads, and cardgen's arrays are too small to share out.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    ending = _Ending()
    # The first to be registered runs last, so every library has cleared up by then.
    atexit.register(ending.hurry)
    try:
        from cardgen.cli import application

        application(*sys.argv[1:2])(prog_name="cardgen")
    except KeyboardInterrupt:  # It can come while the libraries are still loading.
        raise SystemExit(130) from None
    except SystemExit as leaving:
        ending.status = leaving.code
        raise


if __name__ == "__main__":
    main()
