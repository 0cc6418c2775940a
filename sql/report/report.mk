# `make report DB=study.db` writes study.html; `make table DB=study.db TABLE=table4` prints one table.

REPORT ?= $(basename $(DB)).html
FORMAT ?= markdown
RUN_REPORT = SQLITE3='$(SQLITE3)' sh sql/report/report.sh

# $(call write_report,DATABASE,PAGE)
write_report = page=$(call shell_word,$2); $(RUN_REPORT) $(call shell_word,$1) >"$$page.new" && \
    mv "$$page.new" "$$page" && echo "The report is in $$page." || { rm -f "$$page.new"; exit 1; }

.PHONY: report table demo-report

report:
	@$(call write_report,$(DB),$(REPORT))

table:
	@$(RUN_REPORT) $(call shell_word,$(DB)) $(FORMAT) $(call shell_word,$(TABLE))

demo: demo-report

demo-report: demo-gender demo-transfer
	@echo
	@$(call write_report,$(DEMO_DB),$(basename $(DEMO_DB)).html)
