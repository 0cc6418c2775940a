-- How well the rules find reflexive passives, against a treebank's own expl:pass labels. They were
-- developed on machine-parsed Wikipedia, so every AnCora sentence is held out.
SELECT 'measure/load-treebank' AS run, 'ancora' AS setting;

CREATE TABLE gv.verb_with_se AS
SELECT sentence, head AS verb_id, max(deprel = 'expl:pass') AS is_passive
FROM gv.treebank WHERE gv_fold(form) = 'se' AND head NOTNULL GROUP BY sentence, head;

SELECT 'setting ''ancora'': no se in it is labelled expl:pass' AS error
WHERE NOT EXISTS (SELECT 1 FROM gv.verb_with_se WHERE is_passive);

-- The rules decide every verb with se, and the baseline takes them all for passives.
INSERT INTO gv.transfer_accuracy
WITH gold AS (SELECT count(*) AS verbs, total(is_passive) AS passives FROM gv.verb_with_se),
passive AS MATERIALIZED (
    SELECT sentence, verb_id FROM gv_passives('gv.treebank', 'es', '{"se": "rules"}') WHERE rel = 'nsubj_RP'),
rules AS (
    SELECT count(*) AS found, total(is_passive) AS correct
    FROM passive LEFT JOIN gv.verb_with_se USING (sentence, verb_id))
SELECT 'reflexive passives found, AnCora', 'gramvec: se=rules', 'F1', verbs, 1,
       2 * correct / (found + passives), 'every se', 2 * passives / (verbs + passives), :name, NULL, NULL
FROM gold, rules;
