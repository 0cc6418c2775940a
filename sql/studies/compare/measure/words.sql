-- The pairs and the nouns.

CREATE TABLE gv.similarity AS
SELECT stored, id, score, same, gv_similarity(stored, word1, word2) AS similarity
FROM gv.model CROSS JOIN gv.pair
WHERE similarity NOTNULL;

CREATE TABLE gv.shared_pair AS
SELECT id FROM gv.similarity GROUP BY id HAVING count(*) = (SELECT count(*) FROM gv.model);

-- A zero vector has no cosine with itself, so it does not count as covered.
CREATE TABLE gv.shared_noun AS
SELECT word, gender, lemma FROM gv.noun
EXCEPT
SELECT word, gender, lemma FROM gv.model CROSS JOIN gv.noun WHERE gv_similarity(stored, word, word) ISNULL;

CREATE TABLE gv.on_pairs AS
SELECT stored, subset, count(*) AS covered,
       gv_spearman(score, similarity) AS rho, gv_gap(similarity, same) AS gap
FROM gv.subset, gv.similarity
WHERE subset = 'own' OR id IN gv.shared_pair
GROUP BY stored, subset;

CREATE TABLE gv.on_nouns AS
SELECT stored, subset, effect.*
FROM gv.model CROSS JOIN gv.subset CROSS JOIN gv_gender_effect(stored, noun_table) AS effect;

INSERT INTO gv.compare_results
SELECT :name, subset, key, coalesce(covered, 0), 1.0 * coalesce(covered, 0) / (SELECT count(*) FROM gv.pair),
       rho, on_pairs.gap, nouns, on_nouns.gap, gap_low, gap_high, probe, chance,
       1.0 * nouns / (SELECT count(DISTINCT word) FROM gv.noun)
FROM gv.subset CROSS JOIN gv.model
LEFT JOIN gv.on_pairs USING (stored, subset)
LEFT JOIN gv.on_nouns USING (stored, subset)
ORDER BY subset, model.rowid;
