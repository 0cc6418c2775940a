# `make install` makes this share/gramvec/Makefile, which runs the studies with no checkout:
#
#     make -C PREFIX/share/gramvec demo
#
# Results go to gramvec-output in the directory that make was called from, or to BUILD.

BUILD ?= $(PWD)/gramvec-output
SQLITE3 ?= sqlite3
PYTHON ?= python3
LIBRARY := ../../lib/gramvec.so

ifneq ($(words $(BUILD)),1)
$(error make cannot use the folder '$(BUILD)'; set BUILD to a path with no spaces)
endif

.PHONY: all
all:
	@:

include $(sort $(wildcard samples/*.mk sql/*/*.mk))
