DROP VIEW main.{table};
