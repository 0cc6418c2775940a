# `make wheel` packs this machine's library and the Python package into build/dist.
# `make deps dist` makes the files of a release there, with a library for any Linux of glibc 2.28.

CONDA ?= $(firstword $(foreach program,micromamba mamba conda,$(shell command -v $(program))))
BACKEND := $(PYTHON) -B ext/python/backend/gramvec_build.py
OLDEST_GLIBC := 2.28
OLD_SYSTEM := $(abspath $(BUILD))/old-system
PORTABLE := $(BUILD)/portable
MACHINE = $(shell uname -m)
SYSROOT = $(OLD_SYSTEM)/$(MACHINE)-conda-linux-gnu/sysroot
DEBIAN = $(shell $(CC) -print-multiarch)

# Each of these goes into the library, and its Debian package's licence beside it.
ARCHIVES := pcre2-8 utf8proc zstd lzma bz2 minizip jansson z
LICENCES := libpcre2-dev libutf8proc-dev libzstd-dev liblzma-dev libbz2-dev libminizip-dev \
    libjansson-dev zlib1g-dev libxxhash-dev

.PHONY: wheel dist conda

wheel: all
	@$(BACKEND) $(LIBRARY) $(BUILD)/dist

conda:
	@test -n '$(CONDA)' || { echo 'This needs micromamba, mamba or conda on the PATH, or in CONDA.' >&2; exit 1; }

$(OLD_SYSTEM): | conda
	$(CONDA) create --quiet --yes --prefix $@ --override-channels --channel conda-forge \
	    sysroot_linux-$(subst x86_64,64,$(MACHINE))=$(OLDEST_GLIBC)

# The C library's headers come from the old system, and the others from this one. No symbol of an
# archive is exported, so none meets the host's own copy.
dist: | $(OLD_SYSTEM)
	@$(MAKE) --no-print-directory $(JOBS) library BUILD=$(PORTABLE) CFLAGS='$(filter-out -g,$(CFLAGS))' \
	    CPPFLAGS='--sysroot=$(SYSROOT) -idirafter /usr/include -idirafter /usr/include/$(DEBIAN)' \
	    MORE_SOURCES=ext/python/portable/stdio_streams.c \
	    LDFLAGS='--sysroot=$(SYSROOT) -B$(SYSROOT)/usr/lib64 -L$(SYSROOT)/usr/lib64 -L$(SYSROOT)/lib64 -s \
	        -Wl,--exclude-libs,ALL,--wrap=stdin,--wrap=stdout,--wrap=stderr' \
	    GV_LIBS='$(ARCHIVES:%=/usr/lib/$(DEBIAN)/lib%.a) -lm -pthread'
	@$(BACKEND) $(PORTABLE)/gramvec.so $(BUILD)/dist --glibc $(OLDEST_GLIBC) \
	    --licences $(LICENCES:%=/usr/share/doc/%/copyright)
