PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin

.PHONY: install demo test lint

install: $(VENV)/.installed

# mim reads copies of configs/ and tools/, so a change to either installs again.
$(VENV)/.installed: pyproject.toml $(shell find configs tools -name '*.py' -o -name '*.sh')
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet --editable ".[dev]"
	$(BIN)/python -m pip install --quiet --no-deps mmpose==1.3.2
	touch $@

demo: install
	$(BIN)/ovkd demo --overwrite

test: install
	OMP_NUM_THREADS=1 $(BIN)/python -m pytest -n 2 --dist loadfile

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
