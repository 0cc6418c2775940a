# `make install [PREFIX=/usr/local] [DESTDIR=]`, and `make uninstall` with the same settings.

PREFIX ?= /usr/local
# A shell such as dash leaves the tilde of PREFIX=~/.local to make.
INSTALL_ROOT = $(DESTDIR)$(if $(filter ~%,$(firstword $(PREFIX))),$(HOME)$(PREFIX:~%=%),$(PREFIX))
SHARE = $(INSTALL_ROOT)/share/gramvec
SHARED_FILES = find sql samples -type f ! -name installed.mk ! -name '*.db' ! -path '*/.*' \
    ! -path '*/__pycache__/*'

.PHONY: install uninstall

# The manifest lets uninstall remove what was installed, and nothing that users saved beside it.
install: all
	@mkdir -p "$(INSTALL_ROOT)/lib" "$(INSTALL_ROOT)/include" "$(SHARE)"
	@install -m 755 $(LIBRARY) "$(INSTALL_ROOT)/lib/gramvec.so"
	@install -m 644 include/gramvec.h "$(INSTALL_ROOT)/include/gramvec.h"
	@install -m 644 sql/installed.mk "$(SHARE)/Makefile"
	@echo Makefile >>"$(SHARE)/.manifest"
	@$(SHARED_FILES) | while read -r file; do \
	    mkdir -p "$(SHARE)/$${file%/*}" && install -m 644 "$$file" "$(SHARE)/$$file" && \
	    echo "$$file" >>"$(SHARE)/.manifest" || exit 1; done
	@sort -u -o "$(SHARE)/.manifest" "$(SHARE)/.manifest"
	@echo "Installed. In the sqlite3 shell: .load '$(INSTALL_ROOT)/lib/gramvec'"
	@echo "The studies run from anywhere, as in: make -C '$(SHARE)' demo"

uninstall:
	@rm -f "$(INSTALL_ROOT)/lib/gramvec.so" "$(INSTALL_ROOT)/include/gramvec.h"
	@if [ -f "$(SHARE)/.manifest" ]; then \
	    while read -r file; do rm -f "$(SHARE)/$$file"; done <"$(SHARE)/.manifest" && \
	    rm "$(SHARE)/.manifest" && find "$(SHARE)" -depth -type d -empty -delete; fi
