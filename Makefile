# Written for GNU Make 3.81 and a POSIX shell, which is what macOS has.
ifeq ($(OS),Windows_NT)
$(error On Windows the trainer needs WSL. Run `wsl --install` in PowerShell, and then make in its terminal)
endif

VENV := .venv
BIN := $(VENV)/bin
# The variables pin the build backend too; which of them does depends on pip's version.
INSTALL := PIP_CONSTRAINT=constraints.txt PIP_BUILD_CONSTRAINT=constraints.txt \
	$(BIN)/python -m pip install --quiet --disable-pip-version-check
# One worker more than there are cores, since many tests wait for a terminal or a lock.
PYTEST := $(BIN)/pytest -q -n $$(($$(getconf _NPROCESSORS_ONLN) + 1)) --dist worksteal
# Adds the optimiser wherever it has a wheel, which pyproject.toml's markers can only approximate.
TRY_OPTIMISER := $(INSTALL) --only-binary :all: 'fsrs-rs-python>=0.9.2,<0.10' >/dev/null 2>&1 || true

.PHONY: run test test-content test-references test-judge test-oldest lint constraints new-venv
.DELETE_ON_ERROR:

run: $(VENV)/.run
	@$(BIN)/trainer

test test-content test-references test-judge test-oldest: export TRAINER_HOME = $(abspath $(VENV))/home
# Side by side, since the linters use one core.
test: $(VENV)/.dev
	$(MAKE) --no-print-directory -j 2 lint test-content
	$(PYTEST) -m 'not sweep'

test-content: $(VENV)/.dev
	$(BIN)/trainer check

# Judges every reference in the other languages, and repairs slips in them. It draws and diagnoses
# every reference in Python.
test-references: $(VENV)/.dev
	$(BIN)/trainer check --references
	$(PYTEST) -m sweep

# What depends most on the interpreter: make test-judge VENV=/tmp/venv PYTHON=python3.13
MORE_TESTS := tests/checking tests/cli
test-judge: $(VENV)/.dev
	$(PYTEST) tests/judge $(MORE_TESTS)

# Tries the lower bounds in pyproject.toml. It downgrades packages, so give it a VENV of its own.
LIBRARY_TESTS := $(addprefix tests/practice/test_,$(addsuffix .py,attempts importing_sheets settings sheet transfer))
test-oldest: $(BIN)/uv
	rm -f $(VENV)/.run $(VENV)/.dev
	$(BIN)/uv pip install --quiet --python $(BIN)/python --upgrade --resolution lowest-direct \
		--editable '.[dev]'
	$(PYTEST) tests/cli tests/schedule tests/store tests/tui tests/grammar $(LIBRARY_TESTS)

lint: $(VENV)/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

# Pins the latest versions. A Python that is newer than the pins gets whatever suits it.
constraints: $(BIN)/uv
	printf '%s\n' hatchling editables uv | $(BIN)/uv pip compile pyproject.toml - --all-extras \
		--universal --python-version 3.11 --no-header --no-annotate --quiet > $(VENV)/pins
	echo '# Made by `make constraints`.' > constraints.txt
	sed -e "s/ ; \(.*\)/ ; (\1) and python_version < '3.15'/" \
		-e "/ ; /!s/$$/ ; python_version < '3.15'/" $(VENV)/pins >> constraints.txt

# It is made again if its Python has gone, as after an upgrade.
$(VENV)/pyvenv.cfg: $(if $(realpath $(BIN)/python),,new-venv)
	@python=$$(sh scripts/find-python "$(PYTHON)") && echo "Making $(VENV) with $$python" && \
		"$$python" -m venv --clear $(VENV)

$(VENV)/.run: pyproject.toml constraints.txt $(VENV)/pyvenv.cfg
	@echo "Installing into $(VENV) (first run only)..."
	@$(INSTALL) --editable .
	@$(TRY_OPTIMISER)
	@$(BIN)/python -m compileall -q trainer
	@touch $@

$(VENV)/.dev: pyproject.toml constraints.txt $(VENV)/pyvenv.cfg
	$(INSTALL) --editable '.[dev]'
	@$(TRY_OPTIMISER)
	@$(BIN)/python -m compileall -q trainer
	@touch $@ $(VENV)/.run

$(BIN)/uv: $(VENV)/pyvenv.cfg
	$(INSTALL) uv
	@touch $@
