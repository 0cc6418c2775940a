INSERT INTO gv.golden_text (text) SELECT text FROM {schema}.{table};
