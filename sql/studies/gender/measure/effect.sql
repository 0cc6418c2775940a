INSERT INTO gv.gender_effects (language, model, nouns, dropped, gap, gap_low, gap_high, probe, chance,
                               name, listed, probe_low, probe_high)
SELECT :language, :model, nouns, dropped, gap, gap_low, gap_high, probe, chance,
       :name, (SELECT count(DISTINCT word) FROM gv.noun), probe_low, probe_high
FROM gv_gender_effect(:model, :measured);

INSERT OR IGNORE INTO gv.noun_gap
SELECT :scheme, :seed, coalesce(merged.form, found.word), gap
FROM gv_gap_by_noun(:model, :measured) AS found
LEFT JOIN gv.merged_noun AS merged ON :merged AND merged.word = found.word;
