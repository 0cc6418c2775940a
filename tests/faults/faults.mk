# The programs behind test_faults.py. They link gramvec statically, and need GNU ld and /proc.

WRAP := -Wl,--wrap=calloc,--wrap=realloc,--wrap=posix_memalign
FAULT_HEADERS := $(wildcard tests/faults/*.h)

$(BUILD)/faults/sweep: tests/faults/sweep.c tests/faults/inject.c $(FAULT_HEADERS) $(OBJECTS)
	@mkdir -p $(@D)
	@$(COMPILE) $(LDFLAGS) $(WRAP) -o $@ $(filter-out %.h,$^) -lsqlite3 $(GV_LIBS)

$(BUILD)/faults/threads: tests/faults/threads.c $(FAULT_HEADERS) $(OBJECTS)
	@mkdir -p $(@D)
	@$(COMPILE) $(LDFLAGS) -o $@ $(filter-out %.h,$^) -lsqlite3 $(GV_LIBS)

.PHONY: thread-sanitized

thread-sanitized:
	@$(MAKE) --no-print-directory $(JOBS) $(BUILD)/tsan/faults/threads BUILD=$(BUILD)/tsan \
	    CFLAGS='-O0 -g1 -fsanitize=thread'

test-programs: $(BUILD)/faults/sweep
