-- `make study-audit`: the files of one corpus. sql/manual/results.md says what each is.
INSERT INTO setting VALUES ('source', 'en.conllu.zst'), ('references', 'es.human*.conllu.zst');

INSERT INTO setting SELECT 'systems', 'es.*.conllu.zst' FROM setting WHERE name = 'name' AND value = 'wmt24';

INSERT INTO setting
SELECT 'baselines', json_group_array(file) || ''
FROM (SELECT 'es.Apertium.conllu.zst' AS file FROM setting WHERE name = 'name' AND value IN ('wmt24', 'ntrex')
      UNION ALL SELECT value || '/*.conllu*' FROM setting WHERE name = 'more');
DELETE FROM setting WHERE name = 'more';
