def main() -> None:
    """Ctrl-C can come while the libraries are still loading."""
    try:
        from cardgen.cli import app

        app(prog_name="cardgen")
    except KeyboardInterrupt:
        raise SystemExit(130) from None


if __name__ == "__main__":
    main()
