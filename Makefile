ifeq ($(OS),Windows_NT)
PYTHON ?= python
BIN := .venv/Scripts
else
PYTHON ?= python3
BIN := .venv/bin
endif
# Windows has no touch.
TOUCH := $(BIN)/python -c "import sys; open(sys.argv[1], 'w').write('done')"

.PHONY: play test lint test-updates test-browsers site words

play: .venv/play.done
	$(BIN)/gaps serve

site: .venv/play.done
	$(BIN)/gaps build --out site --url "$(URL)"

words: .venv/play.done
	$(BIN)/python -m gaps.cli.site.catalogues

test: .venv/test.done
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest --numprocesses 2 --dist worksteal

# It builds the released sites from their commits, so it needs the git history.
test-updates: .venv/test.done
	$(BIN)/python -m tests.browser.chromium
	$(BIN)/pytest --numprocesses 2 -m released

lint: .venv/test.done .venv/fit.done
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports

test-browsers: .venv/test.done .venv/other-browsers.done
	$(BIN)/pytest tests/other_browsers

.venv/play.done: pyproject.toml
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --editable .
	$(TOUCH) $@

.venv/%.done: .venv/play.done
	$(BIN)/pip install --quiet --editable ".[$*]"
	$(TOUCH) $@
