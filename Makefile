ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
SET_UP := $(PYTHON) tools/set_up.py

.PHONY: play test lint translations screenshot pins for-playing for-testing

play: for-playing
	@$(BIN)/codebreaker $(ARGS)

test: for-testing
	$(BIN)/pytest -n auto $(ARGS)

lint: for-testing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

translations: for-testing
	$(BIN)/python -m tools.translations

screenshot: for-testing
	$(BIN)/python -m tools.screenshot

# Pins whatever the virtual environment holds now.
pins:
	$(BIN)/pip freeze --exclude-editable > constraints.txt

for-playing:
	@$(SET_UP) play

for-testing:
	@$(SET_UP) test
