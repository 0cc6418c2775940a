# `make fuzz` runs every libFuzzer target in turn, under ASan and UBSan. To run some, briefly:
#     make fuzz FUZZ_TARGETS='pairs vectors' FUZZ_SECONDS=30
# The seeds in seeds/ are model-written.
# A target's log, corpus and findings are in build/fuzz/<target>.out/. To repeat a finding:
#     build/fuzz/<target> build/fuzz/<target>.out/crash-...

FUZZ_SECONDS ?= 300
FUZZ_TARGETS ?= $(basename $(notdir $(wildcard tests/fuzz/targets/*.c)))
FUZZ_CC ?= clang
FUZZ_BUILD := $(BUILD)/fuzz
FUZZ_SHARED := $(BUILD)/obj/tests/fuzz/harness.o $(BUILD)/obj/tests/fuzz/damage.o

.PHONY: fuzz fuzz-build fuzz-programs

$(FUZZ_TARGETS:%=$(BUILD)/%): $(BUILD)/%: $(BUILD)/obj/tests/fuzz/targets/%.o $(FUZZ_SHARED) $(OBJECTS)
	@$(CC) $(CFLAGS) -fsanitize=fuzzer -o $@ $^ $(GV_LIBS) -lsqlite3

fuzz-programs: $(FUZZ_TARGETS:%=$(BUILD)/%)
	@:

fuzz-build:
	@$(MAKE) --no-print-directory $(JOBS) fuzz-programs BUILD=$(FUZZ_BUILD) CC=$(FUZZ_CC) \
	    CFLAGS='$(SANITIZE) -fsanitize=fuzzer-no-link'

fuzz: fuzz-build
	@sh tests/fuzz/run $(FUZZ_BUILD) $(FUZZ_SECONDS) $(FUZZ_TARGETS)

-include $(wildcard $(BUILD)/obj/tests/fuzz/*.d $(BUILD)/obj/tests/fuzz/targets/*.d)
