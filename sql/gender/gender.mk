# The gender study: `make demo`, `make study-italian`, `make study-gender` and `make study`.
# They run the same scripts in the sqlite3 shell, and differ only in their file of settings/.

DB ?= $(BUILD)/study.db
DEMO_DB := $(BUILD)/demo.db
GENDER := sql/gender
GENDER_STAGES := 1-inputs 2-contexts 3-training 4-derived

# LANGUAGE is also a locale variable, so settings count only when they are on the command line.
unexport LANGUAGE
given = $(if $(filter command line,$(origin $1)),$($1))
shell_word = '$(subst ','\'',$1)'
sql_text = '$(subst ','',$1)'

# $(call gender_set,VARIABLE,SQL) is the SQL, if the variable is given, with its value as VALUE.
gender_set = $(if $(call given,$1),$(call shell_word,UPDATE study SET \
    $(subst VALUE,$(call sql_text,$($1)),$2)))
GENDER_MERGE := training = iif(json_valid(VALUE), json_patch(training, VALUE), 'null')
GENDER_OPTIONS = $(call gender_set,TRAINING,$(GENDER_MERGE)) $(call gender_set,SEEDS,seeds = VALUE) \
    $(call gender_set,SCHEMES,schemes = VALUE) $(call gender_set,HEADLINE,headline = VALUE)
GENDER_INPUTS = $(call gender_set,LANGUAGE,language = VALUE) $(call gender_set,CORPUS,corpus = VALUE) \
    $(call gender_set,LEXICON,lexicon = VALUE) $(call gender_set,PAIRS,pairs = VALUE)

# $(call gender_run,DATABASE,SETTINGS FILE,MORE SETTINGS). Each stage plans steps, steps.sql writes
# out the ones that are due, and the shell reads them back.
gender_run = mkdir -p "$$(dirname "$1")" && steps=$$(mktemp) && trap 'rm -f "$$steps"' EXIT && \
    trap 'exit 130' INT TERM && \
    $(SQLITE3) -init /dev/null -batch -bail "$1" ".load '$(LIBRARY)'" ".read $(GENDER)/settings.sql" \
    $(call shell_word,UPDATE study SET data = $(call sql_text,$(DATA))) \
    $(if $2,".read '$2'") $3 $(GENDER_OPTIONS) \
    $(foreach stage,$(GENDER_STAGES),".read $(GENDER)/$(stage).sql" \
        ".output '$$steps'" ".read $(GENDER)/steps.sql" ".output" ".read '$$steps'") \
    ".read $(GENDER)/5-measures.sql"

# $(call gender_print,DATABASE,LANGUAGES,PARTS): the parts of print/, for the latest LANGUAGES studies.
gender_print = $(SQLITE3) -init /dev/null -batch -bail "$1" \
    "CREATE TEMP TABLE shown AS SELECT language FROM gender_studies ORDER BY rowid DESC LIMIT $2" \
    ".mode column" ".headers on" $(foreach part,$3,".read $(GENDER)/print/$(part).sql")

.PHONY: demo demo-gender study study-italian study-gender gender-data

# Another part of the demo is a prerequisite of `demo` that itself depends on demo-gender, which
# starts $(DEMO_DB) afresh.
demo: demo-gender

demo-gender: all
	@echo "Training word vectors on the model-written sample in samples/gender/ ..."
	@rm -f $(DEMO_DB) $(DEMO_DB)-journal
	@$(call gender_run,$(DEMO_DB),$(GENDER)/settings/demo.sql) >/dev/null
	@$(call gender_print,$(DEMO_DB),1,effect neighbours)
	@echo; echo "The models and all the tables are in $(DEMO_DB). For a corpus of your own:"
	@echo "  make study CORPUS=corpus.txt LEXICON=morph-it.txt LANGUAGE=it"

gender-data:
	@test -d "$(DATA)/gender" || { echo "There is no folder $(DATA)/gender. Set DATA to the folder" \
	    "that holds it (sql/manual/gender-study.md lists its files), or try 'make demo'." >&2; exit 1; }

study-italian: gender-data all
	@$(call gender_run,$(DB),$(GENDER)/settings/italian.sql)
	@$(call gender_print,$(DB),1,effect pairs neighbours checks)

study-gender: gender-data all
	@$(call gender_run,$(DB),$(GENDER)/settings/italian.sql)
	@$(call gender_run,$(DB),$(GENDER)/settings/german.sql)
	@$(call gender_print,$(DB),2,effect pairs neighbours checks)

study: all
	@$(if $(or $(call given,SETTINGS),$(and $(call given,CORPUS),$(call given,LEXICON),$(call \
	    given,LANGUAGE))),,$(error usage: make study CORPUS=FILE LEXICON=FILE LANGUAGE=CODE \
	    [PAIRS=FILE], or make study SETTINGS=FILE; see sql/manual/gender-study.md))
	@$(call gender_run,$(DB),$(call given,SETTINGS),$(GENDER_INPUTS))
	@$(call gender_print,$(DB),1,effect $(if $(call given,PAIRS)$(call given,SETTINGS),pairs) \
	    neighbours checks)
