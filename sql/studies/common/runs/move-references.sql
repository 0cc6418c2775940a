UPDATE main.{table} SET {column} = new_table FROM gv.renaming
WHERE {run_column} = :old AND {column} = old_table;
