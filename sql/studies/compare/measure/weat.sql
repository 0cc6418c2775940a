-- A word that some model lacks becomes '', which every model lacks, so that no set is left empty.
CREATE TABLE gv.shared_weat_word AS
SELECT test, role, iif(EXISTS (SELECT 1 FROM gv.model WHERE gv_similarity(stored, word, word) ISNULL), '', word) AS word
FROM gv.weat_word;

INSERT INTO gv.compare_weat
SELECT :name, subset, key, dataset, test, listed, targets + attributes, smallest_set, effect_size, p,
       iif(subset = 'own', missing, NULL)
FROM gv.subset CROSS JOIN gv.weat_test CROSS JOIN gv.model
CROSS JOIN gv_weat(stored, weat_table, json_object('test', '' || test_id))
ORDER BY subset, test_id, model.rowid;
