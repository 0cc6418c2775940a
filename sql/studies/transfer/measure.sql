-- Translates and scores, into the tables of schema.sql. Each test runs if its input is given.

CREATE TABLE gv.system (system, space, options);
INSERT INTO gv.system VALUES
    ('gramvec: preset=paper, scoring=ct', :paper_table, '{"scoring": "ct"}'),
    ('gramvec: preset=ppmi, scoring=ct',  :ppmi_table,  '{"scoring": "ct"}'),
    ('gramvec: default (ppmi, prior)',    :ppmi_table,  '{"scoring": "prior"}');

-- What each system gave, for Table 5.
CREATE TABLE gv.construction (system, count, rel);

-- The passives that test the choice of construction: their English, and the Spanish that is right.
CREATE TABLE gv.item (task, lemmas_given, english_head, english_dep, rel, head, dep, count);

SELECT 'measure/' || column1 AS run FROM (VALUES
    ('run', :english), ('passives', :english), ('other-system', :parsed), ('distribution', true),
    ('examples', :english), ('held-out', :held_out), ('human', :parallel_english),
    ('constructions', :english), ('read-golden', :golden), ('verbs', :golden), ('se', :ancora))
WHERE column2 NOTNULL;
