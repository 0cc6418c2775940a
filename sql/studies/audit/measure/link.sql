-- Adds one translation's rows to audit_passives.
DROP TABLE IF EXISTS gv.link;
CREATE TABLE gv.link AS
SELECT * FROM gv_passive_links(:original, :source, :languages, json_set(:options,
    '$.segment', :segment, '$.dictionary', (SELECT 'gv.dictionary' FROM gv.dictionary)));

SELECT 'measure/sentences' AS run;

INSERT INTO gv.audit_passives
SELECT :name, :translation, :kind, link.segment, link.sentence, verb_id, verb, has_agent, target_sentence,
       target_id, target_verb, coalesce(outcome, iif(translated, 'unlinked', 'empty')), probability,
       original.text, coalesce(target.text, whole.text)
FROM gv.link JOIN gv.original USING (sentence)
LEFT JOIN gv.sentence AS target ON target.sentence = target_sentence
LEFT JOIN (SELECT segment, group_concat(text, ' ') AS text FROM gv.sentence GROUP BY segment) AS whole
    ON whole.segment = link.segment AND translated
ORDER BY link.rowid;
