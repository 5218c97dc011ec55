# Everything runs in .venv, which these targets create. Nothing is built into src/.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet
PYTEST := $(BIN)/python -m pytest -q -n auto
ONE_FORM := not install and not tooling and not full_size
SOURCES := setup.py $(wildcard build_support/*.py) pyproject.toml $(shell find src/rangekit -not -path '*__pycache__*' -type f)

.PHONY: run test test-tiny test-on test-windows test-arm test-install lint fuzz sanitize bench clean

run: .venv/installed
	@$(BIN)/rangekit --version
	@set -e; for input in samples/*.in; do \
		name=$$(basename $$input .in); \
		$(BIN)/rangekit solve $${name%-*} $$input -o build/$$name.out; \
		cmp build/$$name.out samples/$$name.out; \
		echo "$$name:" $$(cat build/$$name.out); \
	done

test: .venv/installed .venv/group-test
	RANGEKIT_EXPECT=compiled $(PYTEST) $(ARGS)
	RANGEKIT_EXPECT=interpreted PYTHONPATH=$(CURDIR)/src $(PYTEST) -m "$(ONE_FORM)" $(ARGS)

# The trees' model tests with nodes so small that a few values reach every split and merge.
TINY := {"LIST_WIDTH": 4, "LIST_FAN": 4, "FOLD_WIDTH": 4, "KERNEL_WIDTH": 4, "LEAF_KEYS": 4, "BRANCH_KEYS": 4, "SHORT_RUN": 2, "LONG_RUN": 4, "BARE_RUN": 4}
TREES := tests/ordered tests/sequences -m "$(ONE_FORM)" -k runTest
test-tiny: export RANGEKIT_CONSTANTS := $(TINY)
test-tiny: .venv/group-build .venv/group-test
	RANGEKIT_CFLAGS=-O0 $(BIN)/python setup.py --quiet build --build-lib build/tiny/lib --build-temp build/tiny/temp
	RANGEKIT_EXPECT=compiled PYTHONPATH=$(CURDIR)/build/tiny/lib $(PYTEST) $(TREES) $(ARGS)
	RANGEKIT_EXPECT=interpreted PYTHONPATH=$(CURDIR)/src $(PYTEST) $(TREES) $(ARGS)

# The suite on another CPython, as in `make test-on PYTHON=python3.10 GROUP=oldest`.
test-on: OTHER = build/$(shell $(PYTHON) -c 'import sys; print(sys.implementation.cache_tag + sys.abiflags)')
test-on: .venv/created
	$(PYTHON) -m venv --without-pip $(OTHER)
	$(BIN)/python -m pip --python $(OTHER) install --quiet --group build --group $(or $(GROUP),suite)
	$(OTHER)/bin/python setup.py --quiet build --build-lib $(OTHER)/built --build-temp $(OTHER)/temp
	PYTHONPATH=$(CURDIR)/$(OTHER)/built $(OTHER)/bin/python -m pytest -q -n auto -m "$(ONE_FORM)" $(ARGS)

# Cross-built and emulated. Each says what to install if something is missing.
# polars does not load under Debian's Wine, so the tests that import it are left out.
NO_POLARS = $(addprefix --ignore ,$(shell grep -rl --include 'test_*.py' 'import polars' tests))
test-windows: .venv/group-build
	build_support/emulate.sh windows -m "$(ONE_FORM)" $(NO_POLARS) $(or $(ARGS),-n auto)

test-arm: .venv/group-build
	build_support/emulate.sh arm -m "$(ONE_FORM)" $(or $(ARGS),-n auto)

test-install: .venv/installed .venv/group-test
	$(BIN)/python -m pytest -q -n auto -m install $(ARGS)

lint: .venv/group-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

fuzz: .venv/installed .venv/group-test
	RANGEKIT_EXPECT=compiled RANGEKIT_PROFILE=fuzz $(PYTEST) -m fuzz $(ARGS)

# Needs GCC on Linux. Python itself is not instrumented, so the runtime is preloaded.
# This build takes the portable twin of each vector primitive, so the suite runs those too.
sanitize: build/sanitize/built .venv/installed .venv/group-test
	RANGEKIT_EXPECT=compiled PYTHONPATH=$(CURDIR)/build/sanitize/lib PYTHONMALLOC=malloc \
	LD_PRELOAD="$$($(CC) -print-file-name=libasan.so) $$($(CC) -print-file-name=libstdc++.so)" \
	ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 UBSAN_OPTIONS=print_stacktrace=1 \
	$(PYTEST) -m "$(ONE_FORM) and not process" --capture=sys $(ARGS)

bench: .venv/installed .venv/group-bench
	$(PIP) --no-deps quicksectx  # it would bring an older Cython, which it does not need to run
	$(BIN)/python -m benchmarks $(ARGS)

clean:
	rm -rf .venv build dist src/*.egg-info

.venv/created:
	$(PYTHON) -m venv .venv
	$(PIP) 'pip>=25.1'
	touch $@

.venv/group-%: pyproject.toml | .venv/created
	$(PIP) --group $*
	touch $@

# Without isolation, the build reuses build/ and compiles only what has changed. The copies
# of the source go first, since a file may have left src/.
.venv/installed: $(SOURCES) .venv/group-build
	@echo "Building rangekit. The first time, this takes about a minute."
	@find build/lib.*/ -name '*.py' -delete -o -name '*.pxd' -delete 2>/dev/null || true
	$(PIP) --no-build-isolation --no-deps --force-reinstall .
	touch $@

build/sanitize/built: $(SOURCES) .venv/group-build
	RANGEKIT_CFLAGS="-O0 -g1 -DRK_PORTABLE -fsanitize=address,undefined -fno-sanitize-recover=all" \
	$(BIN)/python setup.py --quiet build --build-lib $(@D)/lib --build-temp $(@D)/temp
	touch $@
