-- A low word_bonus drops articles and prepositions, and a high one adds them. Two trials tell which
-- gives the language's 20 commonest words the share that they have in its own corpus.
CREATE TABLE main.{table} AS
WITH common AS MATERIALIZED (
    SELECT word, count FROM main.{from_model} WHERE instr(word, ' ') = 0 ORDER BY count DESC, word LIMIT 20),
trials AS MATERIALIZED (
    SELECT column1 AS bonus, (
        SELECT avg(token IN (SELECT word FROM common))
        FROM gv_decode(:from_phrases, :from_ngrams, :from_lines,
                       json_set(json_patch(:options, :threads), '$.word_bonus', column1)),
             gv_tokenize(target_tokens, :tokens)) AS share
    FROM (VALUES (0.5), (1.5)))
SELECT iif(share_at_high > share_at_low,
           round(max(0, min(0.5 + (wanted_share - share_at_low) / (share_at_high - share_at_low), 2)), 2),
           1.0) AS word_bonus, *
FROM (SELECT (SELECT total(count) FROM common) / (gv_info(:from_model) ->> '$.report.tokens') AS wanted_share,
             (SELECT share FROM trials WHERE bonus = 0.5) AS share_at_low,
             (SELECT share FROM trials WHERE bonus = 1.5) AS share_at_high);
