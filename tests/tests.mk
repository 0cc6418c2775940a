# `make test` runs everything; `make test-quick T='tests/test_text.py -k fold'` runs a part, once.

T ?= tests
ALL_CORES := $(if $(filter tests,$(T)),-n auto)
PYTEST = $(PYTHON) -B -m pytest -q -p no:cacheprovider $(ALL_CORES)
SANITIZE := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -fno-omit-frame-pointer
UNIT_TESTS := $(patsubst tests/unit/%.c,$(BUILD)/unit/%,$(wildcard tests/unit/*.c))

.PHONY: test test-quick test-sanitized test-sqlite test-programs lint format

$(BUILD)/unit/%: tests/unit/%.c $(wildcard tests/unit/*.h) $(CORE_OBJECTS)
	@mkdir -p $(@D)
	@$(COMPILE) $(LDFLAGS) -o $@ $< $(CORE_OBJECTS) $(GV_LIBS)

$(BUILD)/defensive.so: tests/defensive.c
	@mkdir -p $(@D)
	@$(COMPILE) $(GV_SHARED) -o $@ $<

test-programs: $(LIBRARY) $(UNIT_TESTS) $(BUILD)/defensive.so
	@:

test-quick: $(if $(filter tests %faults.py,$(T)),thread-sanitized)
	@$(MAKE) --no-print-directory $(JOBS) test-programs
	@GRAMVEC_BUILD=$(BUILD) GRAMVEC_DATA=$(DATA) $(PYTEST) $(ONLY) $(T)

test-sanitized:
	@$(MAKE) --no-print-directory $(JOBS) test-programs BUILD=$(BUILD)/asan CFLAGS='$(SANITIZE)'
	@GRAMVEC_BUILD=$(BUILD)/asan ASAN_OPTIONS=detect_leaks=0:allocator_may_return_null=1 \
	    LD_PRELOAD="$$($(CC) -print-file-name=libasan.so) $$($(CC) -print-file-name=libstdc++.so.6)" \
	    $(PYTEST) -m 'not data and not once' --capture=sys $(T)

# The suite on another SQLite, installed under SQLITE_PREFIX.
test-sqlite:
	@test -x '$(SQLITE_PREFIX)/bin/sqlite3' || { echo 'Set SQLITE_PREFIX to a SQLite installation.'; exit 1; }
	@$(MAKE) --no-print-directory $(JOBS) test-programs
	@export PATH="$(abspath $(SQLITE_PREFIX))/bin:$$PATH" \
	    GRAMVEC_FAULT_POINTS=4 \
	    LD_PRELOAD='$(abspath $(SQLITE_PREFIX))/lib/libsqlite3.so' GRAMVEC_BUILD=$(BUILD) && \
	    $(PYTHON) -c 'import sqlite3; print("On SQLite", sqlite3.sqlite_version)' && \
	    $(PYTEST) -m 'not data and not host' $(T)

# What the sanitizers left out, and the numeric tests again, since -O3 compiles other kernels.
test: ONLY = -m 'once or data or host' -k 'not own-memory'
test: test-sanitized test-quick

# `make lint F='ext/base/str.c'` and `make format F=...` look at the files named.
F ?= $(shell find ext include samples tests -name '*.[ch]' -o -name '*.py')

# The analyser explores this many states of each function. Its own limit, 225000, takes far longer.
TIDY_STATES ?= 15000
TIDY_FLAGS = -fno-caret-diagnostics -Xclang -analyzer-config -Xclang max-nodes=$(TIDY_STATES)

type_check = $(if $1,mypy --strict --ignore-missing-imports --cache-dir $(BUILD)/mypy $1)

lint:
	@$(if $(filter %.c %.h,$(F)),clang-format --dry-run --Werror $(filter %.c %.h,$(F)))
	@$(if $(filter %.py,$(F)),flake8 $(filter %.py,$(F)))
	@$(call type_check,$(filter ext/%.py tests/bench/%.py,$(F)))
	@$(foreach script,$(filter samples/%.py,$(F)),$(call type_check,$(script)) &&) true
	@echo $(filter %.c,$(F)) | xargs -r -n 4 -P "$$(getconf _NPROCESSORS_ONLN)" \
	    sh -c 'clang-tidy --quiet "$$@" -- $(GV_CPPFLAGS) $(TIDY_FLAGS)' sh

format:
	@clang-format -i $(filter %.c %.h,$(F))
