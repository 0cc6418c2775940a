# make report [DB=study.db] [REPORT=page.html] [NAME=run]
# make table [DB=study.db] [TABLE=table4] [FORMAT=markdown|csv|latex|svg|text] [NAME=run]

.PHONY: report table demo-report

# The values travel in the environment, unexpanded, so that neither make nor the shell runs them.
# $(call report_setting,VARIABLE,DEFAULT). Some systems keep the machine's name in NAME.
report_setting = $(if $(filter command environment,$(origin $1)),$(value $1),$2)
unexport DB REPORT TABLE FORMAT NAME
report table: export REPORT_DB := $(call report_setting,DB,$(BUILD)/study.db)
report table: export REPORT_RUN := $(if $(filter command,$(origin NAME)),$(value NAME))
report: export REPORT_PAGE := $(call report_setting,REPORT)
table: export REPORT_FORMAT := $(call report_setting,FORMAT,markdown)
table: export REPORT_TABLE := $(call report_setting,TABLE)
demo-report: export REPORT_DB = $(call report_setting,DEMO_DB,$(DEMO_DB))

RUN_REPORT = GRAMVEC_LIBRARY='$(LIBRARY)' SQLITE3='$(SQLITE3)' sh sql/report/report.sh

report: all
	@$(RUN_REPORT) -n "$$REPORT_RUN" -o "$$REPORT_PAGE" -- "$$REPORT_DB"

table:
	@$(MAKE) --no-print-directory all >&2
	@$(RUN_REPORT) -n "$$REPORT_RUN" -- "$$REPORT_DB" "$$REPORT_FORMAT" "$$REPORT_TABLE"

demo: demo-report

demo-report: demo-gender demo-transfer
	@echo
	@$(RUN_REPORT) -o '' -- "$$REPORT_DB"
