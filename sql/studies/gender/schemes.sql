-- Every model that the study can make, in the order of its tables. `base` and `options` go to
-- gv_context_map, and `gender` is one that the language must have.
CREATE TABLE gv.scheme (scheme, kind, base, options, gender, description);
INSERT INTO gv.scheme VALUES
    ('original', 'original', NULL, NULL, NULL, 'Contexts as they are'),
    ('feminine', 'contexts', 'feminine', '{}', 'Fem', 'Contexts changed to the feminine'),
    ('masculine', 'contexts', 'masculine', '{}', 'Masc', 'Contexts changed to the masculine'),
    ('neuter', 'contexts', 'neuter', '{}', 'Neut', 'Contexts changed to the neuter'),
    ('lemma', 'contexts', 'lemma', '{}', NULL, 'Contexts lemmatised'),
    ('hybrid', 'contexts', 'hybrid', '{}', NULL,
     'Lemmas for the forms of ambiguous gender, gender change for the others'),
    ('neutral', 'contexts', 'neutral', '{"fixes":null}', NULL,
     'Forms that differ only in gender share a context; no table of fixes'),
    ('combined', 'contexts', 'neutral', '{"fixes":null}', NULL,
     'Neutral contexts, the nouns'' lemmas as targets, and then LEACE, fitted on other nouns'),
    ('feminine_no_fixes', 'ablation', 'feminine', '{"fixes":null}', 'Fem',
     'Feminine contexts, without the table of fixes'),
    ('feminine_random', 'ablation', 'feminine', '{"choose":"random"}', 'Fem',
     'Feminine contexts, without frequency matching'),
    ('lemma_no_fixes', 'ablation', 'lemma', '{"fixes":null}', NULL,
     'Lemma contexts, without the table of fixes'),
    ('lemma_per_type', 'ablation', 'lemma', '{"choose":"random"}', NULL,
     'Lemma contexts, with one lemma for each word type'),
    ('bolukbasi', 'projection', NULL, NULL, NULL,
     'The original model, with the nouns hard-debiased (Bolukbasi et al. 2016)'),
    ('leace', 'projection', NULL, NULL, NULL,
     'The original model after LEACE, fitted on other nouns'),
    ('english', 'reference', NULL, NULL, NULL,
     'The English translations, under the genders of the words they translate');
