-- The constructions in another system's output. Every passive counts, and a sentence that has none
-- counts as unanswered.
SELECT 'measure/load-treebank' AS run, 'parsed' AS setting;

INSERT INTO gv.construction
WITH passive AS MATERIALIZED (SELECT sentence, rel FROM gv_passives('gv.treebank', 'es'))
SELECT :system, 1, rel FROM (SELECT DISTINCT sentence FROM gv.treebank) LEFT JOIN passive USING (sentence);
