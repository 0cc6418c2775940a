SELECT subset, test, model, words, listed, smallest_set, round(effect_size, 2) AS effect_size, round(p, 5) AS p
FROM compare_weat WHERE subset = (SELECT max(subset) FROM compare_weat) ORDER BY rowid;
