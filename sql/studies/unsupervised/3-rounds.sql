-- Back-translation: each round translates some of both corpora, and learns the next table from that.

CREATE TABLE gv.round AS
WITH RECURSIVE numbers(round) AS (SELECT 0 UNION ALL SELECT round + 1 FROM numbers WHERE round < :rounds)
SELECT round, format('%s_phrases_%d', :name, round) AS phrases,
       format('%s_phrases_%d', :name, round - 1) AS earlier_phrases,
       max(:sample >> (:rounds - round), 1) AS words
FROM numbers;

SELECT 'round' AS run, * FROM gv.round WHERE round > 0 ORDER BY round;
