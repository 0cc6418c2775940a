CREATE VIRTUAL TABLE main.{table} USING gv_lexicon(language={language});

-- The join supplies the optional columns that the table lacks.
INSERT INTO main.{table} (form, lemma, pos, gender, number, feats, count)
SELECT form, lemma, pos, gender, number, feats, count
FROM {source_schema}.{source_table}
NATURAL LEFT JOIN (SELECT NULL AS gender, NULL AS number, NULL AS feats, NULL AS count);
