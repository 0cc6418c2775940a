# `make removal-table DATA=...` remakes the tables of sql/manual/results.md, and goes on where
# it stopped. `LANGUAGES='pl ru' SEEDS=1 TABLES=gender` makes a part.

REMOVAL_DIR ?= $(BUILD)/removal

.PHONY: removal-table

removal-table: all
	@$(PYTHON) -B tests/bench/removal.py --library '$(LIBRARY)' --data "$$STUDY_DATA" \
	    --folder '$(REMOVAL_DIR)' --seeds "$${STUDY_SEEDS:-3}" \
	    --languages $$STUDY_LANGUAGES --tables $$STUDY_TABLES
