-- In place of 2-passives.sql: the constructions in @parsed, the parsed Spanish output of the system
-- @system. Every passive counts, and a sentence that has none counts as unanswered.

CREATE TEMP TABLE parsed AS SELECT * FROM gv_read_conllu(@parsed);
CREATE TEMP TABLE parsed_passives AS SELECT sentence, rel FROM gv_passives('parsed', 'es');

CREATE TEMP TABLE constructions AS
SELECT coalesce(@system, @parsed) AS system, 1 AS count, rel
FROM (SELECT DISTINCT sentence FROM parsed) LEFT JOIN parsed_passives USING (sentence);
