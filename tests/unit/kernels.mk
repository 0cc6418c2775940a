# The kernel tests for instruction sets that this CPU may lack. They check results, not speed.

NEON_CC ?= aarch64-linux-gnu-gcc
KERNEL_TESTS := $(wildcard tests/unit/*_kernels.c)
KERNEL_SOURCES := ext/linalg/kernels.c ext/linalg/vector.c ext/linalg/isa/portable.c \
    tests/unit/emulated/error.c

.PHONY: test-neon test-avx512

# $(call run_kernel_tests,instruction set,compiler and flags,runner)
run_kernel_tests = mkdir -p $(BUILD)/$(1) && \
    $(2) $(GV_CPPFLAGS) -Wall -Wextra -c -o $(BUILD)/$(1)/set.o ext/linalg/isa/$(1).c && \
    for test in $(KERNEL_TESTS); do \
        $(2) $(GV_CPPFLAGS) -o $(BUILD)/$(1)/test $$test $(KERNEL_SOURCES) $(BUILD)/$(1)/set.o -lm && \
        $(3) $(BUILD)/$(1)/test && echo "$$test passed" || exit 1; \
    done

test-neon:
	@$(call run_kernel_tests,neon,$(NEON_CC) -O1 -static,qemu-aarch64)

# On x86-64: each AVX-512 set alone, compiled for the plain CPU with SIMDe in place of the intrinsics.
EMULATE := -O0 -Wno-psabi -Itests/unit/emulated '-Dtarget(features)=unused' \
    '-D__builtin_cpu_supports(feature)=1' -Dgv_kernels_avx2=gv_kernels_portable

test-avx512:
	@$(call run_kernel_tests,avx512,$(CC) $(EMULATE) -Dgv_kernels_avx512_vnni=gv_kernels_portable)
	@$(call run_kernel_tests,avx512_vnni,$(CC) $(EMULATE) -Dgv_kernels_avx512=gv_kernels_portable)
