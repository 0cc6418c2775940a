-- Completes the rows of format 1, which had one run for each language and showed seed 1. This reads
-- and writes only the tables of schema.sql, and leaves later rows as they are.
UPDATE gender_studies SET name = language, seeds = 1, gap_is_ratio = 0 WHERE name ISNULL;
UPDATE gender_studies SET feature = 'Gender' WHERE feature ISNULL;
UPDATE gender_models       SET name = language WHERE name ISNULL;
UPDATE gender_pairs        SET name = language WHERE name ISNULL;
UPDATE gender_nouns        SET name = language WHERE name ISNULL;
UPDATE gender_similarities SET name = language WHERE name ISNULL;
UPDATE gender_gaps         SET name = language WHERE name ISNULL;
UPDATE gender_effects      SET name = language WHERE name ISNULL;
UPDATE gender_ranks        SET name = language WHERE name ISNULL;
UPDATE gender_rank_bands   SET name = language WHERE name ISNULL;
UPDATE gender_neighbours   SET name = language WHERE name ISNULL;
UPDATE gender_correlations SET name = language WHERE name ISNULL;
UPDATE gender_induction    SET name = language WHERE name ISNULL;
UPDATE gender_leaks        SET name = language WHERE name ISNULL;

INSERT INTO gender_means (name, scheme, seeds, pairs, same, different, gap, gap_low, gap_high, gap_p,
                          reduction, paired_drop, drop_low, drop_high, drop_p, all_pairs_gap,
                          all_pairs_low, all_pairs_high, all_pairs_reduction, probe)
SELECT name, scheme, 1, pairs, same, different, gap, gap_low, gap_high, gap_p,
       reduction, paired_drop, drop_low, drop_high, drop_p, all_pairs_gap,
       all_pairs_low, all_pairs_high, all_pairs_reduction, probe
FROM gender_summary
WHERE seed = 1 AND name NOT IN (SELECT name FROM gender_means);
