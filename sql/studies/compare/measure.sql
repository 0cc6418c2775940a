-- Measures each model on all that it covers ('own'), and on what every model covers ('shared').

CREATE TABLE gv.subset AS
SELECT 'own' AS subset, 'gv.noun' AS noun_table, 'gv.weat_word' AS weat_table
UNION ALL SELECT 'shared', 'gv.shared_noun', 'gv.shared_weat_word' WHERE (SELECT count(*) FROM gv.model) > 1;

SELECT 'measure/' || column1 AS run FROM (VALUES ('words'), ('analogies'), ('weat'), ('differences'));
