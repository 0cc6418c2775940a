DELETE FROM main.{table} WHERE coalesce({run_column}, :name) = :name;
