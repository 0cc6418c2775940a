# `make deps examples` runs the manual's examples that need other programs: Datasette and spaCy from
# conda-forge, R from the system, and sqlite-vec from npm.

EXAMPLES := $(abspath $(BUILD))/examples

.PHONY: examples

$(EXAMPLES)/bin/datasette: | conda
	$(CONDA) create --quiet --yes --prefix $(EXAMPLES) --override-channels --channel conda-forge \
	    python=3.11 pip pytest numpy datasette distributed spacy spacy-model-en_core_web_sm

$(EXAMPLES)/node_modules/sqlite-vec: | $(EXAMPLES)/bin/datasette
	npm install --silent --no-save --prefix $(EXAMPLES) sqlite-vec

examples: all | $(EXAMPLES)/node_modules/sqlite-vec
	@$(EXAMPLES)/bin/python -m pip install --quiet --no-index --force-reinstall \
	    --root-user-action ignore "$$($(BACKEND) $(LIBRARY) $(EXAMPLES)/wheel)"
	@GRAMVEC_BUILD=$(BUILD) $(EXAMPLES)/bin/python -B -m pytest -q -p no:cacheprovider \
	    --noconftest tests/examples
