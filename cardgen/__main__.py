import gc
import os


def main() -> None:
    # A build makes millions of small objects and next to no cycles, so looking for those often only costs time.
    gc.set_threshold(1_000_000, 20, 20)
    # numpy would start a thread for each core as it loads, and cardgen's arrays are too small to share out.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from cardgen.cli import app

        app(prog_name="cardgen")
    except KeyboardInterrupt:  # It can come while the libraries are still loading.
        raise SystemExit(130) from None
    finally:
        gc.freeze()


if __name__ == "__main__":
    main()
