PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/installed

.PHONY: site test lint benchmarks messages schemas lock

site: $(INSTALLED)
	$(BIN)/oddsbook build

test: $(INSTALLED)
	$(BIN)/python tests/chromium.py
	$(BIN)/pytest

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

benchmarks: $(INSTALLED)
	$(BIN)/python benchmarks/run.py

# Brings the Polish catalogue up to date with the templates and the table declarations.
messages: $(INSTALLED)
	$(BIN)/python -m oddsbook.publish.catalogue

schemas: $(INSTALLED)
	$(BIN)/python -m oddsbook.rulefiles.schemas

# The lock file records versions and no addresses.
lock: $(INSTALLED)
	$(BIN)/uv pip compile pyproject.toml --group dev --universal --python-version 3.11 \
		--no-header --no-annotate --quiet --output-file requirements.lock

$(INSTALLED): requirements.lock pyproject.toml
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Oddsbook needs Python 3.11 or newer: try make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install -qq --no-deps --requirement requirements.lock
	$(BIN)/python -m pip install -qq --no-deps --no-build-isolation --editable .
	touch $@
