INSERT INTO gv.gender_projections
SELECT DISTINCT :name, :language, :model, noun.word, gender, x, y, x_share, y_share
FROM gv_project(:model, iif(:merged, 'gv.merged_noun', 'gv.gender_nouns'), '{"normalize": true}') AS found
JOIN (SELECT word, gender, word AS stored FROM gv.gender_nouns WHERE NOT :merged
      UNION ALL SELECT form, gender, word FROM gv.merged_noun WHERE :merged) AS noun ON stored = found.word;
