ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
SET_UP := $(PYTHON) tools/set_up.py

.PHONY: play site web test lint translations screenshot pins for-playing for-site for-testing

play: for-playing
	@$(BIN)/codebreaker $(ARGS)

site: for-site
	@$(BIN)/python -m tools.site $(ARGS)

web: for-site
	@$(BIN)/python -m tools.site --serve --open $(ARGS)

test: for-testing
	$(BIN)/pytest -n auto --dist worksteal $(ARGS)

lint: for-testing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m tools.site.screen_types
	npm run --silent --prefix web lint

translations: for-testing
	$(BIN)/python -m tools.translations

screenshot: for-testing
	$(BIN)/python -m tools.screenshot

# Pins whatever the virtual environment holds now.
pins:
	$(BIN)/pip freeze --exclude-editable > constraints.txt

for-playing:
	@$(SET_UP) play

for-site:
	@$(SET_UP) site

for-testing:
	@$(SET_UP) test
