CREATE TABLE gv.treebank AS SELECT * FROM gv_read_conllu(:source, :options);
