CREATE TABLE gv.treebank AS SELECT * FROM {schema}.{table};
