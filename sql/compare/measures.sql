-- Measures each model on all that it covers ('own'), and on what every model covers ('shared').

CREATE TABLE subsets AS
SELECT 'own' AS subset, 'nouns' AS noun_table
UNION ALL SELECT 'shared', 'shared_nouns' WHERE (SELECT count(*) FROM models) > 1;

CREATE TABLE similarities AS
SELECT name, id, score, same, gv_similarity(name, word1, word2) AS similarity
FROM models CROSS JOIN pairs
WHERE similarity IS NOT NULL;

CREATE TABLE shared_pairs AS
SELECT id FROM similarities GROUP BY id HAVING count(*) = (SELECT count(*) FROM models);

-- A zero vector has no cosine with itself, so it does not count as covered.
CREATE TABLE shared_nouns AS
SELECT word, gender FROM nouns
WHERE NOT EXISTS (SELECT 1 FROM models WHERE gv_similarity(name, word, word) IS NULL);

CREATE TABLE on_pairs AS
SELECT name, subset, count(*) AS covered,
       gv_spearman(score, similarity) AS rho, gv_gap(similarity, same) AS gap
FROM subsets, similarities
WHERE subset = 'own' OR id IN shared_pairs
GROUP BY name, subset;

CREATE TABLE on_nouns AS
SELECT name, subset, effect.*
FROM subsets CROSS JOIN models CROSS JOIN gv_gender_effect(name, noun_table) AS effect;

SELECT subset, file AS model, coalesce(covered, 0) AS pairs,
       round(1.0 * coalesce(covered, 0) / (SELECT count(*) FROM pairs), 3) AS coverage,
       round(rho, 3) AS rho, round(p.gap, 4) AS pair_gap,
       n.nouns, round(n.gap, 4) AS noun_gap, round(gap_low, 4) AS low, round(gap_high, 4) AS high,
       round(probe, 3) AS probe, round(chance, 3) AS chance
FROM subsets CROSS JOIN models
LEFT JOIN on_pairs AS p USING (name, subset)
LEFT JOIN on_nouns AS n USING (name, subset)
ORDER BY subset, models.rowid;
