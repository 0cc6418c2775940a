# The kernel tests for instruction sets that this CPU may lack. They check results, not speed.

NEON_CC ?= aarch64-linux-gnu-gcc
KERNEL_TESTS := $(wildcard tests/unit/*_kernels.c)
KERNEL_SOURCES := ext/linalg/kernels.c ext/linalg/vector.c $(wildcard ext/linalg/isa/*.c) \
    tests/unit/emulated/error.c

.PHONY: test-neon test-avx512

# $(call run_kernel_tests,compiler and flags,runner)
run_kernel_tests = mkdir -p $(BUILD)/$@ && \
    (cd $(BUILD)/$@ && $(1) $(GV_CPPFLAGS:-I%=-I$(CURDIR)/%) -Wall -Wextra -c $(abspath $(KERNEL_SOURCES))) && \
    for test in $(KERNEL_TESTS); do \
        $(1) $(GV_CPPFLAGS) -o $(BUILD)/$@/test $$test $(BUILD)/$@/*.o -lm && \
        $(2) $(BUILD)/$@/test && echo "$$test passed" || exit 1; \
    done

test-neon:
	@$(call run_kernel_tests,$(NEON_CC) -O2 -static,qemu-aarch64)

# On x86-64. Every set is compiled for the plain CPU, with SIMDe in place of the intrinsics.
EMULATE := -O1 -Wno-psabi -I$(CURDIR)/tests/unit/emulated '-Dtarget(features)=unused' \
    '-D__builtin_cpu_supports(feature)=1'

test-avx512:
	@$(call run_kernel_tests,$(CC) $(EMULATE))
