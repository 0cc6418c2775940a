-- Chooses the schemes that suit the language, and makes each one's context map.

DELETE FROM gv.scheme
WHERE :schemes NOTNULL AND scheme NOT IN (SELECT value FROM json_each(:schemes))
  AND scheme NOT IN ('original', 'english', :headline, iif(:default_headline, 'neutral', ''));

-- A gender that under 1% of the nouns have is a stray tag.
CREATE TABLE gv.unsuited AS
SELECT scheme, CASE
    WHEN :feature <> 'Gender' AND scheme NOT IN ('original', 'lemma', 'neutral', 'combined', 'leace', 'english')
    THEN 'it is only for Gender'
    WHEN gender NOT IN (SELECT gender FROM gv.lexicon_noun GROUP BY gender
                        HAVING count(*) > 0.01 * (SELECT count(*) FROM gv.lexicon_noun)) AND gender NOTNULL
    THEN format('the lexicon has no nouns of the gender %s', gender)
    WHEN scheme = 'english' AND NOT EXISTS (SELECT 1 FROM gv.noun WHERE english NOTNULL)
    THEN 'it needs english_corpus, and English words for the nouns from english_pairs or a dictionary'
    WHEN scheme IN ('leace', 'combined') AND 2 > (SELECT count(*) FROM (
        SELECT 1 FROM gv.other_noun WHERE count >= :min_count GROUP BY gender HAVING count(*) > 1))
    THEN 'too few nouns are left for it to learn from'
    WHEN scheme = 'bolukbasi' AND NOT EXISTS (
        SELECT 1 FROM gv.language_row
        WHERE file = 'definitional_pairs.tsv'
          AND 2 = (SELECT count(*) FROM gv.known WHERE side = 'the corpus' AND word IN (first, second)))
    THEN 'the corpus has none of the built-in pairs that define gender'
    END AS reason
FROM gv.scheme WHERE reason NOTNULL;

SELECT format('The headline is neutral and not combined, since %s.', reason) AS note
FROM gv.unsuited WHERE scheme = :headline AND :default_headline;
UPDATE gv.variable SET value = 'neutral'
WHERE name = 'headline' AND :default_headline AND value IN (SELECT scheme FROM gv.unsuited);

SELECT format('setting ''headline'': %s does not suit this language, since %s', scheme, reason) AS error
FROM gv.unsuited WHERE scheme = :headline;
SELECT format('The scheme %s is left out, since %s.', scheme, reason) AS note
FROM gv.unsuited WHERE scheme IN (SELECT value FROM json_each(:schemes));
DELETE FROM gv.scheme WHERE scheme IN (SELECT scheme FROM gv.unsuited);

ALTER TABLE gv.scheme ADD COLUMN map;
UPDATE gv.scheme SET map = format('%s_%s_map', :name, iif(scheme = 'combined', base, scheme)) WHERE base NOTNULL;

-- The built-in fixes are among the language data, so a build with other fixes makes the maps again.
SELECT iif(base = 'neutral', 'steps/neutral-map', 'steps/map') AS make_table, map AS "table",
       :lexicon_table AS from_lexicon, :vocab_table AS from_vocab, base,
       json_patch(options, iif(base = 'neutral', json_patch(:corpus_options, :feature_option), :folding)) AS options,
       iif(base = 'neutral', :corpus, NULL) AS from_corpus,
       iif(base = 'neutral', :name || '_other_nouns', NULL) AS from_nouns,
       'gv.language_data' AS from_fixes
FROM gv.scheme WHERE base NOTNULL GROUP BY map ORDER BY min(rowid);

-- An ablation that changes nothing, as when the language has no fixes to take away, is left out.
DELETE FROM gv.scheme AS ablated
WHERE kind = 'ablation' AND scheme <> :headline
  AND (SELECT hash FROM gv.hash WHERE source = ablated.map)
      = (SELECT hash FROM gv.hash JOIN gv.scheme AS whole ON source = whole.map
         WHERE whole.scheme = ablated.base);

SELECT DISTINCT 'skip-empty-map' AS run, map FROM gv.scheme WHERE map NOTNULL;

-- Under which word a model with merged targets has each word of the original one, folded. No other
-- word is looked up in it, so both are scored on the same words.
CREATE TABLE gv.target (form TEXT PRIMARY KEY, target TEXT) WITHOUT ROWID;
SELECT 'targets' AS run FROM gv.scheme WHERE scheme = 'combined';

CREATE TABLE gv.audited AS
SELECT DISTINCT map, map || '_audit' AS audit FROM gv.scheme WHERE scheme IN (:headline, 'neutral') AND map NOTNULL;
SELECT 'steps/audit' AS make_table, audit AS "table", :lexicon_table AS from_lexicon, :vocab_table AS from_vocab,
       map AS from_map, json_patch(:folding, :feature_option) AS options
FROM gv.audited;
