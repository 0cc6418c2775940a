# The transfer study: `make study-transfer`, and the translation part of `make demo`. They run the
# same scripts in the sqlite3 shell. DB, DEMO_DB and the quoting functions are sql/gender/gender.mk's.

TRANSFER := sql/transfer
TRANSFER_STAGES := 1-spaces 2-passives 3-distribution 4-examples
TRANSFER_MEASURES := 5-constructions read-golden 6-verbs reflexive 7-rules

# $(call transfer_set,NAME,VALUE) binds @NAME in the scripts, unless VALUE is empty.
transfer_set = $(if $2,$(call shell_word,REPLACE INTO temp.sqlite_parameters \
    VALUES ('@$1', $(call sql_text,$2))))

# $(call transfer_run,DATABASE,SCRIPTS), as one transaction: a run that fails changes nothing.
transfer_run = mkdir -p "$$(dirname "$1")" && \
    $(SQLITE3) -init /dev/null -batch -bail "$1" ".load '$(LIBRARY)'" ".parameter init" \
    $(call transfer_set,data,$(DATA)) $(call transfer_set,parsed,$(call given,PARSED)) \
    $(call transfer_set,system,$(call given,SYSTEM)) \
    BEGIN $(foreach script,schema $2,".read $(TRANSFER)/$(script).sql") COMMIT >/dev/null

# $(call transfer_print,DATABASE,PARTS): the parts of print/.
transfer_print = $(SQLITE3) -init /dev/null -batch -bail "$1" ".mode column --wrap 200" ".headers on" \
    $(foreach part,$2,".read $(TRANSFER)/print/$(part).sql")

.PHONY: demo-transfer study-transfer

demo: demo-transfer

demo-transfer: demo-gender
	@echo; echo "Translating passives with the model-written treebanks in samples/transfer/ ..."
	@$(call transfer_run,$(DEMO_DB),settings/demo $(TRANSFER_STAGES))
	@$(call transfer_print,$(DEMO_DB),examples)

ifeq ($(call given,PARSED),)
study-transfer: all
	@test -d "$(DATA)/transfer" || { echo "There is no folder $(DATA)/transfer. Set DATA to the folder" \
	    "that holds it (sql/manual/transfer-study.md lists its files), or try 'make demo'." >&2; exit 1; }
	@echo "Counting the treebanks, building two spaces and translating, into $(DB) ..."
	@$(call transfer_run,$(DB),settings/study $(TRANSFER_STAGES) $(TRANSFER_MEASURES))
	@$(call transfer_print,$(DB),run distribution accuracy examples)
else
study-transfer: all
	@$(call transfer_run,$(DB),other-system 3-distribution)
	@$(call transfer_print,$(DB),distribution)
endif
