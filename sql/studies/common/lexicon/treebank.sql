CREATE VIRTUAL TABLE main.{table} USING gv_lexicon(language={language});

INSERT INTO main.{table} (form, lemma, pos, gender, number, feats, count)
SELECT form, lemma, upos,
       (SELECT token FROM gv_tokenize(feats, '{"pattern": "\\bGender=\\K(Masc|Fem|Neut|Com)(?![^|])", "fold": false}')),
       (SELECT token FROM gv_tokenize(feats, '{"pattern": "\\bNumber=\\K\\w+(?![^|])", "fold": false}')),
       feats, count(*)
FROM {source_schema}.{source_table} WHERE upos NOTNULL GROUP BY form, lemma, upos, feats;
