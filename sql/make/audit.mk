# The audit's make targets. studies.mk has what they share with the other studies.

.PHONY: audit study-audit

# PARSED and SYSTEM are one system and its name. SYSTEMS and REFERENCES may be globs.
run_audit = $(if $(call given,SOURCE),,$(error usage: make audit SOURCE=FILE SYSTEMS=GLOB \
    [REFERENCES=GLOB]. An audit follows the passives of the parsed original, so PARSED needs SOURCE \
    too; see sql/manual/audit.md)) \
    $(STUDY) "$$STUDY_DB" audit $(STUDY_RUN) "source=$$STUDY_SOURCE" "references=$$STUDY_REFERENCES" \
    "systems=$${STUDY_PARSED:-$$STUDY_SYSTEMS}" "system=$$STUDY_SYSTEM" "languages=$$STUDY_LANGUAGES" \
    -read $(HERE)/settings/one-system.sql

audit: all
	@$(run_audit)

# A run for each corpus. MORE is a folder with further systems, as <corpus>/<name>.conllu.
study-audit: all
	@test -d "$$STUDY_DATA/parallel" || { printf '%s\n' "There is no folder $$STUDY_DATA/parallel." \
	    "Set DATA to the folder that holds it (see sql/manual/results.md)." >&2; exit 1; }
	@for corpus in wmt24 ntrex flores newstest2013; do \
	    more=; [ -z "$$STUDY_MORE" ] || [ ! -d "$$STUDY_MORE/$$corpus" ] || \
	        more=$$(cd -- "$$STUDY_MORE/$$corpus" && pwd); \
	    $(STUDY) "$$STUDY_DB" audit "data=$$STUDY_DATA/parallel/$$corpus" "name=$$corpus" \
	        "replace=$$STUDY_REPLACE" "more=$$more" -read $(HERE)/settings/audit.sql || exit; \
	done
