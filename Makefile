PYTHON ?= python3
VENV ?= .venv
BIN := $(VENV)/bin
CONSTRAINTS ?= constraints.txt

.PHONY: install demo test lint constraints

install: $(VENV)/.installed

# mim reads copies of configs/ and tools/, so a change to either installs again.
$(VENV)/.installed: pyproject.toml $(CONSTRAINTS) $(shell find configs tools -name '*.py' -o -name '*.sh' -o -name '*.yaml')
	test -x $(BIN)/python || $(PYTHON) -m venv $(VENV)
	$(BIN)/python -m pip install --quiet $(addprefix --constraint ,$(CONSTRAINTS)) --editable ".[dev]"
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

# Tries the newest releases in a new environment, and pins them only if everything passes.
constraints:
	rm -rf build/newest
	$(MAKE) lint test VENV=build/newest CONSTRAINTS=
	build/newest/bin/python .ci/freeze.py constraints.txt
	rm -rf build/newest
