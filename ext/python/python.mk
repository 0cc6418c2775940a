# `make wheel` packs the library and the Python package into build/dist.

.PHONY: wheel

wheel: all
	@$(PYTHON) -B ext/python/backend/gramvec_build.py $(LIBRARY) $(BUILD)/dist
