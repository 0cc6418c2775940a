CREATE TABLE main.{table} AS SELECT * FROM gv.{scratch};
