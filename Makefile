# gramvec. `make` builds build/gramvec.so; README.md lists the other targets.
# Each part of the project keeps its own targets in a .mk file beside its code.

BUILD ?= build
CFLAGS ?= -O3 -g
DATA ?= ../shared/data
SQLITE3 ?= sqlite3
# The Python must be able to load SQLite extensions, as the system's usually can.
PYTHON ?= $(firstword $(wildcard /usr/bin/python3) python3)

LIBRARY := $(BUILD)/gramvec.so
GV_CPPFLAGS := -std=c11 -D_GNU_SOURCE -Iext -Iinclude
GV_CFLAGS := -Wall -Wextra -Wshadow -fPIC -fvisibility=hidden -fno-math-errno -pthread
GV_LIBS := -lpcre2-8 -lutf8proc -lz -lzstd -llzma -lbz2 -lminizip -ljansson -lm -pthread

ifeq ($(shell uname -s),Darwin)
BREW := $(shell brew --prefix 2>/dev/null)
GV_CPPFLAGS += -D_DARWIN_C_SOURCE -I$(BREW)/include -I$(BREW)/opt/sqlite/include
GV_LIBS += -L$(BREW)/lib -liconv
GV_SHARED := -bundle
else
GV_SHARED := -shared -Wl,-z,defs
endif

ifeq ($(filter -j%,$(MAKEFLAGS))$(filter-out 0,$(MAKELEVEL)),)
JOBS := -j$(shell getconf _NPROCESSORS_ONLN)
endif

SOURCES := $(sort $(shell find ext -name '*.c' -not -path 'ext/python/*')) $(MORE_SOURCES)
EMBEDDED := $(sort $(wildcard sql/languages/*.tsv sql/languages/*/*.tsv sql/studies/*/*.sql \
    sql/studies/*/*/*.sql sql/report/*.sql sql/report/*.css))
REGISTRY := $(BUILD)/obj/ext/sqlite/registry.o
OBJECTS := $(SOURCES:%.c=$(BUILD)/obj/%.o) $(BUILD)/obj/embedded_files.o $(REGISTRY)
# Everything that needs no database, for unit tests, fuzzers and benchmarks.
CORE_OBJECTS := $(filter-out $(BUILD)/obj/ext/sqlite/%,$(OBJECTS))
COMPILE = $(CC) $(GV_CPPFLAGS) $(CPPFLAGS) $(GV_CFLAGS) $(CFLAGS) $(WERROR)

.PHONY: all library deps clean
.DELETE_ON_ERROR:

# Targets depend on `all`, which compiles in parallel while `make deps demo` stays in order.
all:
	@$(MAKE) --no-print-directory $(JOBS) library

library: $(LIBRARY)
	@:

$(LIBRARY): $(OBJECTS)
	@echo "link $@"
	@$(CC) $(CFLAGS) $(LDFLAGS) $(GV_SHARED) -o $@.new $^ $(GV_LIBS) && mv $@.new $@

$(BUILD)/obj/%.o: %.c
	@mkdir -p $(@D)
	@$(COMPILE) -MMD -MP -c -o $@ $<

$(BUILD)/obj/embedded_files.o: ext/base/embed.sh $(EMBEDDED)
	@mkdir -p $(@D)
	@sh $< $(EMBEDDED) >$(@:.o=.c)
	@$(COMPILE) -c -o $@ $(@:.o=.c)

$(REGISTRY): ext/sqlite/registry.sh $(filter ext/sqlite/functions/% ext/sqlite/tables/%,$(SOURCES))
	@mkdir -p $(@D)
	@sh $^ >$(@:.o=.c)
	@$(COMPILE) -c -o $@ $(@:.o=.c)

# Installs what the other goals of the same command need; alone, what building and the demo need.
deps:
	@sh .ci/install-packages build $(MAKECMDGOALS)

# Studies may lie in $(BUILD) too, so only what the compiler and the demo made is named.
MADE := obj gramvec.so defensive.so unit faults asan tsan fuzz mypy dist portable demo.db demo.html

clean:
	rm -rf $(foreach made,$(MADE),'$(BUILD)/$(made)')

include $(sort $(wildcard ext/*/*.mk samples/*.mk sql/*/*.mk tests/*.mk tests/*/*.mk))
-include $(OBJECTS:.o=.d)
