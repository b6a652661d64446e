# Every target does its own set-up. It needs Python 3.11+, Node 20+ and make.
PYTHON ?= python3
BIN := .venv/bin
SITE := .venv/.site node_modules/.installed
DEV := $(SITE) .venv/.dev

.PHONY: play site test lint bench clean

play: site
	$(BIN)/python -m lucky7

site: $(SITE)
	$(BIN)/python -m tools.site

test: lint site
	$(BIN)/pytest -q -n 2

lint: $(DEV)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# `make bench ONLY="engine taps"` runs some of them.
bench: $(DEV) .venv/.bench site
	$(BIN)/python -m tools.bench $(ONLY)

clean:
	rm -rf dist build .venv node_modules

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.%: requirements-%.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r $<
	@touch $@

node_modules/.installed: package.json
	npm install --no-audit --no-fund
	@touch $@
