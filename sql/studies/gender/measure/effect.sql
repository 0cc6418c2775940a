INSERT INTO gv.gender_effects (language, model, nouns, dropped, gap, gap_low, gap_high, probe, chance,
                               name, listed, probe_low, probe_high)
SELECT :language, :model, nouns, dropped, gap, gap_low, gap_high, probe, chance,
       :name, (SELECT count(DISTINCT word) FROM gv.noun), probe_low, probe_high
FROM gv_gender_effect(:model, :nouns);

INSERT INTO gv.noun_gap SELECT :scheme, :seed, word, gap FROM gv_gap_by_noun(:model, :nouns);
