# Needs only Python 3.11 or later. Each target installs what it needs into .venv, at the locked versions.
PYTHON ?= python3
BIN := .venv/$(if $(filter Windows_NT,$(OS)),Scripts,bin)

# The interpreters that `make installs` tries.
PYTHONS ?= python3.11 python3.13

.PHONY: run check test differential bench faults installs train lock

run: .venv/.installed-sandbox
	@$(BIN)/shinpan run --or-sandbox

check: .venv/.installed-sandbox
	@$(BIN)/shinpan check $(if $(CHANNEL),--channel $(CHANNEL))

test: .venv/.installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	$(BIN)/mypy
	$(BIN)/lint-imports --no-cache
	$(BIN)/pytest --quiet --numprocesses auto

differential: .venv/.installed-dev
	$(BIN)/python -m tests.differential

bench: .venv/.installed-dev
	$(BIN)/python -m tests.bench

faults: .venv/.installed-dev
	$(BIN)/python -m tests.faults.kills 100

installs: .venv/.installed-dev
	$(BIN)/python -m tests.installs $(PYTHONS)

# Trains the networks that read pictures. docs/model-card.md says what the folder ART holds.
train: .venv/.installed-train
	$(BIN)/python -m bot.vision.training finder $(ART)
	$(BIN)/python -m bot.vision.training namer $(ART)

# The first lock has the most packages, and the others keep to its versions. UPGRADE=1 takes the newest.
COMPILE = $(BIN)/uv pip compile --group bot --universal --python-version 3.11 --no-header --no-annotate --quiet
lock: .venv/.installed-lock
	$(COMPILE) --group dev $(if $(UPGRADE),--upgrade) --output-file locks/dev.lock
	$(COMPILE) --constraint locks/dev.lock --output-file requirements.lock
	$(COMPILE) --constraint locks/dev.lock --group sandbox --output-file locks/sandbox.lock
	$(COMPILE) --constraint locks/dev.lock --group train $(if $(UPGRADE),--upgrade) --output-file locks/train.lock

.venv/pyvenv.cfg:
	@$(PYTHON) -c "import sys; sys.version_info >= (3, 11) or sys.exit('Shinpan needs Python 3.11 or later: make PYTHON=python3.11')"
	$(PYTHON) -m venv .venv

.venv/.installed-lock: | .venv/pyvenv.cfg
	$(BIN)/python -m pip install --quiet --disable-pip-version-check uv
	@touch $@

.venv/.installed-%: pyproject.toml requirements.lock $(wildcard locks/*) | .venv/pyvenv.cfg
	@echo "Installing into .venv ..."
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check --editable ".[$*]"
	@touch $@
