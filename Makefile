PYTHON ?= python3
BIN := .venv/bin

.PHONY: games test lint test-quick test-long test-programs test-systems bench vendor pictures browser

games: .venv/.installed
	@$(BIN)/cardgen build --brief

# The linters keep one core busy, so the tests start beside them.
test: .venv/.dev
	@$(MAKE) --no-print-directory -j2 lint test-quick

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/lint-imports --no-cache
	$(BIN)/mypy
	for play in $(wildcard decks/*/play.py); do $(BIN)/mypy $$play || exit; done

test-quick: .venv/.dev
	$(BIN)/pytest -q -n auto

test-long: .venv/.dev
	$(BIN)/pytest -q -n auto -m long

# These need other programs, and Node for the checks on the studio's script. On Debian, .ci/run installs them.
test-programs: browser
	cd cardgen/studio/page && npx -y -p typescript@5.9 tsc && npx -y @biomejs/biome@2.3 ci .
	$(BIN)/pytest -q -n auto tests/programs

# Installs the wheel as users do, and runs Windows' Python under Wine. It needs micromamba, and Debian or Wine itself.
test-systems: .venv/.dev
	@command -v micromamba >/dev/null || { echo "make test-systems needs micromamba"; exit 1; }
	@command -v wine >/dev/null && command -v ld >/dev/null \
	  || { apt-get update -qq && apt-get install -y -qq --no-install-recommends wine wine64 binutils >/dev/null; }
	$(BIN)/pytest -q tests/systems

# protograf, the peer, needs Python 3.13. BENCH takes the options of tests/bench/run.py.
PEER_PYTHON ?= python3.13
BASELINE ?= 755b478
bench: browser .venv/$(BASELINE)/.installed
	test -x .venv/peer/bin/python || $(PEER_PYTHON) -m venv .venv/peer
	.venv/peer/bin/pip install -q protograf
	$(BIN)/python -m compileall -q cardgen
	$(BIN)/python tests/bench/run.py --old .venv/$(BASELINE)/bin/python --peer .venv/peer/bin/python $(BENCH)

.venv/$(BASELINE)/.installed: | .venv/.installed
	$(BIN)/python -m venv $(@D)
	git archive --prefix=source/ $(BASELINE) | tar -x -C $(@D)
	$(@D)/bin/pip install -q -e $(@D)/source
	$(@D)/bin/python -m compileall -q $(@D)/source/cardgen
	@touch $@

# The studio's libraries are kept in the repository, so that installing needs no Node.
vendor:
	sh cardgen/studio/page/vendor/fetch.sh

pictures: games browser
	PYTHONPATH=tests $(BIN)/python docs/pictures/make.py
	PYTHONPATH=tests $(BIN)/python docs/pictures/screenshots.py

# The studio is tested in Chromium: the system's, else Debian's package, else Playwright's own.
browser: .venv/.programs
	@command -v chromium >/dev/null || command -v chromium-browser >/dev/null \
	  || { [ "$$(id -u)" = 0 ] && [ -f /etc/debian_version ] && apt-get update -qq && apt-get install -y -qq chromium >/dev/null; } \
	  || $(BIN)/playwright install chromium

# An installer would compile on one core. A library's file that is only an example may not compile, which does no harm.
# Those that are left out are large, and little or none of them is imported.
define finish
	@$(BIN)/python -m compileall -qq -j0 -x '/(tests|mypyc?|pygments)/' cardgen .venv/lib || true
	@touch .venv/.installed $@
endef

.venv/pyvenv.cfg:
	@$(PYTHON) -c 'import sys; sys.exit(sys.version_info < (3, 11) and "cardgen needs Python 3.11 or later: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

.venv/.installed: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/pip install -q --no-compile -e .
	$(finish)

# uv is several times as quick, but does not read pip's settings, such as a company's mirror.
.venv/.dev: pyproject.toml | .venv/pyvenv.cfg
	$(BIN)/pip install -q uv
	$(BIN)/uv pip install -q --python .venv --link-mode copy -e '.[dev]' || $(BIN)/pip install -q --no-compile -e '.[dev]'
	$(finish)

.venv/.programs: .venv/.dev
	$(BIN)/pip install -q --no-compile -e '.[programs]'
	$(finish)
