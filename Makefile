# Needs Python 3.11 or later. Everything else is installed into .venv and .stubs on first use.
PYTHON ?= python3
BIN := .venv/bin
READY := .venv/ready
STUBS := $(shell grep -o 'micropython-esp32-stubs[^"]*' pyproject.toml)

.PHONY: demo test logic lint soak bench screens words dist wine clean

demo: $(READY)
	$(BIN)/larpbadge demo

test: lint
	$(BIN)/pytest -n auto --dist worksteal

logic: $(READY)
	$(BIN)/pytest -q tests/firmware/*/test_rules.py tests/firmware/store/test_journal.py

lint: $(READY)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --config-file firmware/mypy.ini

soak: $(READY)
	$(BIN)/pytest -n auto --dist worksteal -m soak

bench: $(READY)
	$(BIN)/python -m scripts.bench

screens: $(READY)
	$(BIN)/python -m scripts.screens

words: $(READY)
	$(BIN)/python -m scripts.words

dist: $(READY)
	$(BIN)/python -m scripts.dist

wine: dist build/wine
	$(BIN)/pytest tests/kit/under_wine.py

# Debian 13, for its Wine 10. It is renamed last, so that half of one is never used.
build/wine:
	rm -rf $@.part
	mkdir -p build
	mmdebstrap --variant=essential --include=wine,wine64 trixie $@.part
	mv $@.part $@

$(READY): pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable '.[dev]'
	$(BIN)/pip install --quiet --upgrade --target .stubs $(STUBS)
	touch $@

clean:
	rm -rf .venv .stubs build dist .mypy_cache .ruff_cache .pytest_cache .hypothesis
