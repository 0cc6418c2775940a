CREATE TABLE main.{table} AS
SELECT * FROM gv_triple_counts(:from_treebank, :language, json_set(:options, '$.multiwords', :from_dictionary));
