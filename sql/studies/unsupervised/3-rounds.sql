-- Back-translation: each round translates some of both corpora, and learns the next table from that.

CREATE TABLE gv.round AS
WITH RECURSIVE numbers(round) AS (SELECT 0 UNION ALL SELECT round + 1 FROM numbers WHERE round < :rounds)
SELECT round, format('%s_phrases_%d', :name, round) AS phrases,
       format('%s_phrases_%d', :name, round - 1) AS earlier_phrases,
       max(:sample >> (:rounds - round), 1) AS words
FROM numbers;

-- How to translate from each side, by each round's table.
CREATE TABLE gv.direction AS
SELECT round, side, iif(side = 'source', 'target', 'source') AS other,
       json_patch(json_patch(:search, tokens), json_object('reverse', side = 'target')) AS options
FROM gv.round, gv.corpus WHERE side IN ('source', 'target') ORDER BY round, side;

SELECT 'round' AS run, * FROM gv.round ORDER BY round;
