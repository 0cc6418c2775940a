INSERT INTO main.{table} ({...columns}) SELECT {...columns} FROM gv.{source} ORDER BY rowid;
