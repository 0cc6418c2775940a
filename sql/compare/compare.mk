# make compare VECTORS='a.vec b.bin' PAIRS=file [NOUNS=file] [ANALOGIES=file] [WEAT=file [CODE=it]]
#              [FORMAT=table|csv|markdown] [TABLE=differences]

.PHONY: compare

# The names travel in the environment, unexpanded, so that neither make nor the shell runs them.
unexport VECTORS PAIRS NOUNS ANALOGIES WEAT CODE
compare: export COMPARE_VECTORS := $(value VECTORS)
compare: export COMPARE_PAIRS := $(value PAIRS)
compare: export COMPARE_NOUNS := $(value NOUNS)
compare: export COMPARE_ANALOGIES := $(value ANALOGIES)
compare: export COMPARE_WEAT := $(value WEAT)
compare: export COMPARE_CODE := $(value CODE)
compare: export COMPARE_TABLE := $(if $(filter command,$(origin TABLE)),$(value TABLE))

# VECTORS is one file's name, or names in quotes, or else plain names and globs.
compare:
	@$(MAKE) --no-print-directory all >&2
	@export GRAMVEC_LIBRARY='$(LIBRARY)' SQLITE3='$(SQLITE3)'; \
	set -- sh sql/compare/compare.sh -p "$$COMPARE_PAIRS" -n "$$COMPARE_NOUNS" \
	    -a "$$COMPARE_ANALOGIES" -w "$$COMPARE_WEAT" -l "$$COMPARE_CODE" -t "$$COMPARE_TABLE" \
	    -f '$(if $(filter command,$(origin FORMAT)),$(FORMAT),table)' --; \
	if [ -f "$$COMPARE_VECTORS" ]; then exec "$$@" "$$COMPARE_VECTORS"; fi; \
	case " $$COMPARE_VECTORS" in \
	*' "'* | *" '"* | *'\ '*) printf '%s\n' "$$COMPARE_VECTORS" | xargs "$$@" ;; \
	*) "$$@" $$COMPARE_VECTORS ;; \
	esac
