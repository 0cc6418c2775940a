CREATE TABLE main.{table} AS SELECT * FROM gv_phrase_table(:from_model, :from_target, :threads);
