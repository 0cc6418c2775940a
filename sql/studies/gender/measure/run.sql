-- What the run was made from, and its models.
INSERT INTO gv.gender_studies
SELECT :language, :note, :headline, :corpus, :lexicon, :pairs,
       (SELECT :english_corpus FROM gv.model WHERE kind = 'reference'),
       json_patch(:corpus_recipe, json_object('epochs', used -> 'epochs', 'alpha', used -> 'alpha',
                                              'sample', used -> 'sample')),
       (SELECT sum(count) FROM main.{vocab_table}), gv_version(), datetime('now'),
       :name, :seeds, true, :reference_key, :feature
FROM (SELECT gv_info(:name || '_original') -> 'options' AS used);

INSERT INTO gv.gender_models
SELECT :language, model, scheme, seed, kind, position, description, map,
       coalesce((SELECT statement || ';' || char(10) FROM main.gender_steps WHERE name = unerased), '') || statement,
       info, :name, iif(merged, :target_map, NULL)
FROM gv.model JOIN main.gender_steps ON name = model;
