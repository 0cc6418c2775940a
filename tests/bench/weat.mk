# `make weat-table DATA=...` remakes the WEAT table of sql/manual/results.md, from the
# models that `make removal-table` has left.

.PHONY: weat-table

weat-table: all
	@$(PYTHON) -B tests/bench/weat_table.py --library '$(LIBRARY)' --data "$$STUDY_DATA" --folder '$(REMOVAL_DIR)'
