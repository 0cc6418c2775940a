ALTER TABLE main.{old_table} RENAME TO {new_table};
