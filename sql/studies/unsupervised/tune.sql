SELECT 'steps/bonus' AS make_table, :bonus AS "table", :phrases AS from_phrases,
       :name || '_' || :side || '_probe' AS from_lines, :name || '_' || :other AS from_model,
       :name || '_' || :other || '_ngrams' AS from_ngrams, json_set(:options, '$.beam', 5) AS options,
       (SELECT tokens FROM gv.corpus WHERE side = :other) AS tokens;

UPDATE gv.direction SET options = json_set(options, '$.word_bonus', (SELECT word_bonus FROM main.{bonus}))
WHERE (round, side) = (:round, :side);
