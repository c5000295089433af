PYTHON ?= python3
BIN := .venv/bin

.PHONY: games test cairo

games: cairo
	$(BIN)/cardgen build

test: cairo .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/pytest -q -n auto

cairo: .venv/.installed
	@$(BIN)/python -m cardgen.cairo_library

.venv/.installed: pyproject.toml
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "cardgen needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	@touch $@

.venv/.dev: .venv/.installed
	$(BIN)/pip install -q -e '.[dev]'
	@touch $@
