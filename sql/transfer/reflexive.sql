-- How well the rules find reflexive passives, against a treebank's own expl:pass labels.
-- The rules were developed on machine-parsed Wikipedia, so every AnCora sentence is held out.
--
--   sqlite3 -header -column -cmd '.load build/gramvec' \
--       -cmd ".parameter set @ancora \"'es_ancora-dev.conllu.zst'\"" < sql/transfer/reflexive.sql

CREATE TEMP TABLE reflexive_se AS
SELECT sentence, head AS verb_id, max(deprel = 'expl:pass') AS is_passive
FROM gv_read_conllu(@ancora)
WHERE gv_fold(form) = 'se' AND head IS NOT NULL
GROUP BY sentence, head;

CREATE TEMP TABLE reflexive_found AS
SELECT 'every se (baseline)' AS method, sentence, verb_id FROM reflexive_se
UNION ALL
SELECT 'rules', sentence, verb_id
FROM gv_passives(@ancora, 'es', '{"se": "rules"}')
WHERE rel = 'nsubj_RP';

-- Both methods decide every verb with se, so `verbs_with_se` is the coverage of each.
CREATE TEMP TABLE reflexive_scores AS
WITH gold AS (SELECT count(*) AS verbs, sum(is_passive) AS passives FROM reflexive_se),
scores AS (
    SELECT method, count(*) AS found, total(is_passive) AS correct
    FROM reflexive_found LEFT JOIN reflexive_se USING (sentence, verb_id)
    GROUP BY method)
SELECT method, verbs AS verbs_with_se, passives AS gold, found,
       round(correct / found, 3) AS precision, round(correct / passives, 3) AS recall,
       round(2 * correct / (found + passives), 3) AS f1
FROM scores, gold
ORDER BY method;

SELECT * FROM reflexive_scores;

DROP TABLE reflexive_se;
DROP TABLE reflexive_found;
