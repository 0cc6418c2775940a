SELECT subset, model, pairs, round(coverage, 3) AS coverage, round(rho, 3) AS rho,
       round(pair_gap, 4) AS pair_gap, nouns, round(noun_gap, 4) AS noun_gap, round(low, 4) AS low,
       round(high, 4) AS high, round(probe, 3) AS probe, round(chance, 3) AS chance,
       round(noun_coverage, 3) AS noun_coverage
FROM compare_results ORDER BY rowid;
