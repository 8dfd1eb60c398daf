PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed
PYTEST := $(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal

# The tests start Oddsbook many times, and each would compile it anew if it could keep no bytecode.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: site test programs quick-test lint benchmarks messages schemas lock

site: $(INSTALLED)
	$(BIN)/oddsbook build

# Tests the default book that `make site` leaves.
test: site programs
	$(PYTEST)

# Chromium, Node.js, R and LibreOffice, in which the tests open the site and its downloads.
programs: $(INSTALLED)
	$(BIN)/python tests/programs.py

# The tests that need no build and no browser: the engines in Python and in Node, and the rule files.
quick-test: $(INSTALLED)
	$(PYTEST) -m "not built"

lint: $(INSTALLED) node_modules
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports --no-logo
	npx eslint site
	npx tsc

benchmarks: $(INSTALLED)
	$(BIN)/python benchmarks/run.py

# Brings the Polish catalogues up to date with the templates and the table declarations.
messages: $(INSTALLED)
	$(BIN)/python -m oddsbook.workflow.upkeep messages

schemas: $(INSTALLED)
	$(BIN)/python -m oddsbook.workflow.upkeep schemas

# The lock file records versions and no addresses.
lock: $(INSTALLED)
	$(BIN)/uv pip compile pyproject.toml --group dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock

# An environment keeps the Python that made it. Running another over it would mix the two.
$(INSTALLED): requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Oddsbook needs Python 3.11 or newer: try make PYTHON=python3.11")'
	test -x $(BIN)/python || $(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -qq --constraint requirements.lock uv
	$(BIN)/uv pip install --quiet --python .venv --no-deps --compile-bytecode \
		--requirement requirements.lock
	$(BIN)/uv pip install --quiet --python .venv --no-deps --no-build-isolation --editable .
	touch $@

node_modules: package-lock.json
	npm ci --silent
	touch $@
