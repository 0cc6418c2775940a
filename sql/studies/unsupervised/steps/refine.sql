CREATE TABLE main.{table} AS SELECT * FROM gv_refine_phrases(:from_phrases, :from_target, :from_source);
