-- The words that will have vectors, folded.
INSERT OR IGNORE INTO gv.known
SELECT :side, gv_fold(word), count FROM main.{vocab} WHERE count >= :min_count ORDER BY count DESC;
