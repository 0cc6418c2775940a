DELETE FROM gv.weat_before WHERE :model = :original;
INSERT INTO gv.weat_before (word, vector)
SELECT word, gv_vector(:model, word) FROM gv.weat_listed WHERE :model = :original;

DELETE FROM gv.weat_after;
INSERT INTO gv.weat_after (word, vector)
SELECT word, gv_vector(:model, iif(:merged, target, word)) AS vector FROM gv.weat_listed WHERE vector NOTNULL;

INSERT INTO gv.gender_weat
SELECT :name, :language, :model, dataset, test, listed, targets + attributes, smallest_set, effect_size, own.p,
       iif(:model = :original, NULL, difference), iif(:model = :original, NULL, change.p), own.missing
FROM (SELECT *, json_object('test', '' || test_id, 'resamples', 19999) AS options FROM gv.weat_test)
CROSS JOIN gv_weat('gv.weat_after', 'gv.weat_word', options) AS own
CROSS JOIN gv_weat_difference('gv.weat_after', 'gv.weat_before', 'gv.weat_word', options) AS change;
