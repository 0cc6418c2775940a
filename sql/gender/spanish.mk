# `make study-spanish` runs spanish.sql afresh. TREEBANKS='fr_*.conllu' runs it on another language.

TREEBANKS ?= $(DATA)/transfer/es_*.conllu.zst
SPANISH_DB := $(BUILD)/spanish.db

.PHONY: study-spanish

study-spanish: all
	@rm -f $(SPANISH_DB) $(SPANISH_DB)-journal
	@$(SQLITE3) -init /dev/null -batch -bail -column -header $(SPANISH_DB) ".load '$(LIBRARY)'" \
	    $(call shell_word,CREATE TABLE input AS SELECT $(call sql_text,$(TREEBANKS)) AS treebanks) \
	    ".read sql/gender/spanish.sql"
	@echo; echo "The models, the map and the leaks are in $(SPANISH_DB)."
