# `make sentences-table DATA=...` remakes the figures of sql/manual/results.md.

SENTENCES_DIR ?= $(BUILD)/sentences

.PHONY: sentences-table

sentences-table: all
	@$(PYTHON) -B tests/bench/sentence_quality.py --library '$(LIBRARY)' --data "$$STUDY_DATA" \
	    --folder '$(SENTENCES_DIR)'
