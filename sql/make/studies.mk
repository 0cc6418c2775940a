# The studies' make targets. Each is a call of gv_study, through study.sh.

DB ?= $(BUILD)/study.db
DEMO_DB := $(BUILD)/demo.db
SPANISH_DB := $(BUILD)/spanish.db

# A variable from the command line is taken to the letter, and travels in the environment as
# STUDY_<name>, so that neither make nor the shell runs any of it. The settings count only there:
# LANGUAGE, for one, is also a locale variable.
STUDY_PATHS := DB DEMO_DB SPANISH_DB DATA
STUDY_SETTINGS := SETTINGS LANGUAGE CORPUS LEXICON ENCODING PAIRS TRAINING SEEDS SCHEMES HEADLINE \
    NAME REPLACE READING TREEBANKS PARSED SYSTEM SOURCE REFERENCES SYSTEMS LANGUAGES MORE \
    FEATURE NOUNS TAGS TABLES
given = $(if $(filter command line,$(origin $1)),$(value $1))
unexport $(STUDY_PATHS) $(STUDY_SETTINGS)
$(foreach name,$(STUDY_SETTINGS),$(eval export STUDY_$(name) := $$(call given,$(name))))
$(foreach name,$(STUDY_PATHS),$(eval export STUDY_$(name) := \
    $$(if $$(filter file,$$(origin $(name))),$$($(name)),$$(value $(name)))))

HERE := sql/make
STUDY = GRAMVEC_LIBRARY='$(LIBRARY)' SQLITE3='$(SQLITE3)' sh $(HERE)/study.sh
STUDY_RUN := "name=$$STUDY_NAME" "replace=$$STUDY_REPLACE" "reading=$$STUDY_READING"

# $(call gender_study,DATABASE,SETTINGS FILE,MORE SETTINGS)
gender_study = $(STUDY) "$1" gender "DATA=$$STUDY_DATA" $3 $(STUDY_RUN) "training=$$STUDY_TRAINING" \
    "seeds=$$STUDY_SEEDS" "schemes=$$STUDY_SCHEMES" "headline=$$STUDY_HEADLINE" \
    "feature=$$STUDY_FEATURE" "nouns=$$STUDY_NOUNS" "tags=$$STUDY_TAGS" \
    -read $(HERE)/gender-before.sql -read "$2" -read $(HERE)/gender-after.sql

# $(call need_data,FOLDER): its name is also that of the manual's page that lists its files.
need_data = test -d "$$STUDY_DATA/$1" || { printf '%s\n' "There is no folder $$STUDY_DATA/$1." \
    "Set DATA to the folder that holds it (see sql/manual/$1-study.md), or try 'make demo'." >&2; exit 1; }

.PHONY: demo demo-gender demo-transfer study study-italian study-gender study-spanish study-transfer

demo: demo-gender demo-transfer

demo-gender: all
	@echo "Training word vectors on the model-written sample in samples/gender/ ..."
	@PRINT="$$(cat $(HERE)/demo-gender.sql)" \
	    $(call gender_study,$$STUDY_DEMO_DB,$(HERE)/settings/demo.sql,replace=true progress=false)
	@printf '%s\n' "The models and all the tables are in $$STUDY_DEMO_DB. For a corpus of your own:" \
	    "  make study CORPUS=corpus.txt LEXICON=lexicon.tsv LANGUAGE=it"

demo-transfer: demo-gender
	@echo; echo "Translating passives with the model-written treebanks in samples/transfer/ ..."
	@PRINT="SELECT gv_report('{\"format\": \"text\", \"table\": \"examples\", \"name\": \"transfer\"}'); \
	    $$(sed "1d; s|:folder|'samples/transfer'|" samples/transfer/sentences.sql)" \
	    $(STUDY) "$$STUDY_DEMO_DB" transfer replace=true progress=false -read $(HERE)/settings/transfer-demo.sql

study: all
	@$(if $(or $(call given,SETTINGS),$(and $(call given,CORPUS),$(call given,LEXICON),$(call \
	    given,LANGUAGE))),,$(error usage: make study CORPUS=FILE LEXICON=FILE LANGUAGE=CODE \
	    [PAIRS=FILE], or make study SETTINGS=FILE; see sql/manual/gender-study.md))
	@$(call gender_study,$$STUDY_DB,$${STUDY_SETTINGS:-/dev/null},"language=$$STUDY_LANGUAGE" \
	    "corpus=$$STUDY_CORPUS" "lexicon=$$STUDY_LEXICON" "encoding=$$STUDY_ENCODING" "pairs=$$STUDY_PAIRS")

study-italian: all
	@$(call need_data,gender)
	@$(call gender_study,$$STUDY_DB,$(HERE)/settings/italian.sql)

study-gender: study-italian
	@$(call gender_study,$$STUDY_DB,$(HERE)/settings/german.sql,"name=$${STUDY_NAME:+$${STUDY_NAME}_de}")

# Treebanks are both the corpus and the lexicon.
study-spanish: all
	@treebanks=$${STUDY_TREEBANKS:-$$STUDY_DATA/transfer/es_*.conllu.zst}; \
	$(call gender_study,$$STUDY_SPANISH_DB,$(HERE)/settings/treebanks.sql,"corpus=$$treebanks" \
	    "lexicon=$$treebanks" "language=$${STUDY_LANGUAGE:-$(if $(call given,TREEBANKS),und,es)}")

study-transfer: all
ifeq ($(call given,PARSED),)
	@$(call need_data,transfer)
	@set -- -read $(HERE)/settings/transfer.sql; \
	[ ! -d "$$STUDY_DATA/parallel" ] || set -- "$$@" -read $(HERE)/settings/parallel.sql; \
	$(STUDY) "$$STUDY_DB" transfer "data=$$STUDY_DATA" $(STUDY_RUN) "$$@"
else
	@$(run_audit)
endif
