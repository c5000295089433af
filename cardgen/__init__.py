"""A print-and-play generator. Its folders are its stages: see docs/architecture.md."""
