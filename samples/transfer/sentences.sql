-- The demo's translation of sentences.conllu. :folder is the folder of this file.
CREATE TEMP TABLE demo_spanish AS SELECT * FROM gv_read_conllu(:folder || '/es.conllu');
CREATE TEMP TABLE demo_english AS SELECT * FROM gv_read_conllu(:folder || '/sentences.conllu');
CREATE TEMP TABLE demo_forms AS SELECT * FROM gv_read_lexicon(:folder || '/lexicon.tsv');
CREATE TEMP TABLE demo_words AS SELECT * FROM gv_read_dictionary(:folder || '/dictionary.tsv');
CREATE TEMP TABLE demo_en AS SELECT * FROM gv_triple_counts(:folder || '/en.conllu', 'en');
CREATE TEMP TABLE demo_es AS SELECT * FROM gv_triple_counts('demo_spanish', 'es');
CREATE VIRTUAL TABLE temp.demo_space
USING gv_space(source=demo_en, target=demo_es, dictionary=demo_words);
CREATE VIRTUAL TABLE temp.demo_grammar
USING gv_grammar(treebank=demo_spanish, lexicon=demo_forms, language=es);
SELECT english || char(10) || '    ' || text || char(10)
FROM gv_generate('demo_space', 'demo_grammar', 'demo_english')
JOIN (SELECT sentence, group_concat(iif(id = 1 OR upos = 'PUNCT' OR form = '''s', '', ' ') || form, '') AS english
      FROM demo_english GROUP BY sentence) USING (sentence);
