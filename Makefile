PYTHON ?= python3
# Django 6 needs Python 3.12 or later.
NEWER_PYTHON ?= python3.12
BIN := .venv/bin
PYTEST := $(BIN)/python -m pytest
PARALLEL := -n auto --maxprocesses 4

.PHONY: run test test-slow test-site test-endpoint check lint test-postgresql test-django6 test-outside bad-inputs bench examples

run: .venv/installed-site
	$(BIN)/soup serve $(ARGS)

test: SELECT = -m "not slow"
test-slow: SELECT = -m slow
test test-slow: .venv/installed-test
	$(MAKE) --jobs 2 --output-sync --keep-going --no-print-directory test-site test-endpoint SELECT='$(SELECT)'

# Without bytecode, each of the tests' many processes would compile the project again.
unexport PYTHONDONTWRITEBYTECODE

test-site:
	$(PYTEST) $(PARALLEL) $(SELECT)

test-endpoint:
	$(PYTEST) $(SELECT) tests/mcp_endpoint --ds tests.mcp_endpoint.project.settings

check: lint test test-slow test-postgresql test-django6 test-outside

lint: .venv/installed-dev
	$(BIN)/ruff check
	$(BIN)/ruff format --check
	SHOWCASE_DATA_DIR=.tools/mypy $(BIN)/mypy
	$(BIN)/lint-imports

test-postgresql: .venv/installed-test
	$(BIN)/python -m tests.services $(MAKE) test SELECT="-m database"

test-django6: .tools/django6/installed
	$(MAKE) --jobs 2 --output-sync --keep-going --no-print-directory test-site test-endpoint BIN=.tools/django6/bin

# In the order given, so that no worker is left alone with the slow deployment tests at the end.
test-outside: .venv/installed-dev .tools/mcp1/installed tests/browser/node_modules tests/interop/node_modules
	$(PYTEST) $(PARALLEL) --dist loadfile --no-loadscope-reorder tests/deployment tests/browser tests/interop

bad-inputs: .venv/installed-dev
	$(BIN)/python -m tests.bad_inputs --count 200000 $(ARGS)

bench: .venv/installed-bench .tools/provider-mock/installed
	$(BIN)/python -m tests.benchmarks $(ARGS)

examples: .venv/installed-test
	$(BIN)/python -m tests.examples $(ARGS)

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit("Python 3.11 or later is needed. Name it with PYTHON=." if sys.version_info < (3, 11) else 0)'
	$(PYTHON) -m venv .venv

.venv/installed-%: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.$(if $(filter-out site,$*),[$*])'
	@touch $@

.tools/mcp1/installed: tests/interop/requirements-mcp1.txt
.tools/provider-mock/installed: tests/benchmarks/requirements-provider-mock.txt
.tools/mcp1/installed .tools/provider-mock/installed:
	$(PYTHON) -m venv $(@D)
	$(@D)/bin/pip install --quiet --disable-pip-version-check -r $<
	@touch $@

.tools/django6/installed: pyproject.toml constraints.txt
	$(NEWER_PYTHON) -m venv .tools/django6
	grep -v '^Django==' constraints.txt > .tools/django6/constraints.txt
	.tools/django6/bin/pip install --quiet --disable-pip-version-check -c .tools/django6/constraints.txt -e '.[test]' Django==6.1.4
	@touch $@

%/node_modules: %/package.json
	@node -e 'process.exit(parseInt(process.versions.node) < 22 ? 1 : 0)' || { echo "Install Node.js 22 or later, and put it on PATH."; exit 1; }
	cd $* && npm install --no-audit --no-fund --no-package-lock --ignore-scripts
	@touch $@
