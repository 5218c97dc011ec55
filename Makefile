# Everything runs in .venv, which these targets create. Nothing is built into src/.
PYTHON ?= python3
BIN := .venv/bin
PIP := $(BIN)/python -m pip --disable-pip-version-check install --quiet
PYTEST := $(BIN)/python -m pytest -q -n auto
SOURCES := setup.py pyproject.toml $(shell find src/rangekit -not -path '*__pycache__*' -type f)

.PHONY: run test test-install lint fuzz sanitize bench clean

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
	RANGEKIT_EXPECT=interpreted PYTHONPATH=$(CURDIR)/src $(PYTEST) $(ARGS)

test-install: .venv/installed .venv/group-test
	$(BIN)/python -m pytest -q -m install tests/test_install.py

lint: .venv/group-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy

fuzz: .venv/installed .venv/group-test
	RANGEKIT_EXPECT=compiled RANGEKIT_PROFILE=fuzz $(PYTEST) tests/test_fuzz.py $(ARGS)

# Needs GCC on Linux. Python itself is not instrumented, so the runtime is preloaded.
sanitize: build/sanitize/built .venv/installed .venv/group-test
	RANGEKIT_EXPECT=compiled PYTHONPATH=$(CURDIR)/build/sanitize/lib PYTHONMALLOC=malloc \
	LD_PRELOAD="$$($(CC) -print-file-name=libasan.so) $$($(CC) -print-file-name=libstdc++.so)" \
	ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 UBSAN_OPTIONS=print_stacktrace=1 \
	$(PYTEST) --capture=sys $(ARGS)

bench: .venv/installed .venv/group-bench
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

# Without isolation, the build reuses build/ and compiles only what has changed.
.venv/installed: $(SOURCES) .venv/group-build
	@echo "Building rangekit. The first time, this takes a minute or two."
	$(PIP) --no-build-isolation --no-deps --force-reinstall .
	touch $@

build/sanitize/built: $(SOURCES) .venv/group-build
	RANGEKIT_CFLAGS="-O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all" \
	$(BIN)/python setup.py --quiet build --build-lib $(@D)/lib --build-temp $(@D)/temp
	touch $@
