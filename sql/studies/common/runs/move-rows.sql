UPDATE main.{table} SET {run_column} = :new WHERE {run_column} = :old;
