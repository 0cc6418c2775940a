INSERT INTO gv.answer
SELECT :model, id, correct
FROM gv_analogies(:model, :questions, json_set(:threads, '$.limit', :analogy_limit)) WHERE correct NOTNULL;
