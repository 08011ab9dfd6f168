PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: site serve verify-examples test lint format bench clean

site: $(INSTALLED)
	$(BIN)/mkdocs build --strict

serve: $(INSTALLED)
	$(BIN)/mkdocs serve

verify-examples: $(INSTALLED)
	$(BIN)/opsheet verify $(ARGS)

test: lint
	$(BIN)/pytest -n auto $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

format: $(INSTALLED)
	$(BIN)/ruff format .
	$(BIN)/ruff check --fix .

bench: $(INSTALLED)
	$(BIN)/python benchmarks/interfaces.py
	$(BIN)/python benchmarks/site_speed.py
	$(BIN)/python benchmarks/sweep.py

clean:
	rm -rf .opsheet site

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable '.[dev]'
	touch $@
