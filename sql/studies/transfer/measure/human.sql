-- The English passives, of the kind in Table 5, that a human translator kept passive. Two passives
-- of one segment are linked if the dictionary has their verbs as translations, and neither has
-- another such link. That misses the freer translations. Only the Spanish verb is given.

CREATE TABLE gv.parallel_passive (language, text, segment, rel, verb, patient);
SELECT 'measure/parallel-passives' AS run, setting, source, options,
       iif(setting = 'parallel_english', 'en', 'es') AS language,
       row_number() OVER (PARTITION BY setting ORDER BY rowid) AS text
FROM gv.input WHERE setting GLOB 'parallel_*';

CREATE TABLE gv.linked AS
SELECT english_head, english_dep, rel, head, NULL AS dep FROM (
    SELECT english.verb AS english_head, english.patient AS english_dep, spanish.rel,
           spanish.verb AS head,
           count(*) OVER (PARTITION BY english.rowid) * count(*) OVER (PARTITION BY spanish.rowid) AS links
    FROM gv.parallel_passive AS english JOIN gv.parallel_passive AS spanish USING (text, segment)
    WHERE english.language = 'en' AND spanish.language = 'es'
      AND EXISTS (SELECT 1 FROM gv.entry WHERE source = english.verb AND target = spanish.verb))
WHERE links = 1;

SELECT format('settings ''parallel_english'' and ''parallel_spanish'': only %d of the %d English passives '
              || 'have a Spanish one; are the languages right, and do the sent_ids match?', linked, listed) AS error
FROM (SELECT (SELECT count(*) FROM gv.linked) AS linked, count(*) AS listed
      FROM gv.parallel_passive WHERE language = 'en')
WHERE linked <= :least_coverage * listed;

INSERT INTO gv.item SELECT 'construction, human translations', true, *, 1 FROM gv.linked;

INSERT INTO gv.transfer_run
SELECT 'Human translations',
       format('%d texts, %,d agentless English passives of a common noun, of which %,d are linked to a Spanish passive',
              max(text), count(*), (SELECT count(*) FROM gv.linked)), :name
FROM gv.parallel_passive WHERE language = 'en';
