"""A print-and-play generator: load, check, render, impose, export."""
