CREATE TABLE main.{table} AS
SELECT word AS source, word AS target FROM main.{from_model}
WHERE instr(word, ' ') = 0 AND word IN (SELECT word FROM main.{from_target});
