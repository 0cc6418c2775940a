# `make bench` runs every part; `make bench PARTS='training search' SCALE=0.1 RUNS=1` runs a few, small.

PARTS ?=
RUNS ?= 3
SCALE ?= 1

.PHONY: bench

bench: all
	@CC='$(CC)' $(PYTHON) -B tests/bench/run.py --build $(BUILD) --data $(DATA) --sqlite3 $(SQLITE3) \
	    --runs $(RUNS) --scale $(SCALE) $(PARTS)
