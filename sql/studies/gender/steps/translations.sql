CREATE TABLE main.{table} AS
SELECT 'to English' AS direction, source, target, score
FROM gv_induce(:from_aligned, :from_english, :from_words, 1, :threads)
UNION ALL
SELECT 'from English', source, target, score
FROM gv_induce(:from_english, :from_aligned, :from_english_words, 1, :threads);
