-- Copies the rows of the input :setting into gv.treebank.
DROP TABLE IF EXISTS gv.treebank;
SELECT iif("table" ISNULL, 'measure/treebank-file', 'measure/treebank-table') AS run, source, options,
       schema, "table"
FROM gv.input WHERE setting = :setting;
