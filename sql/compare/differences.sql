SELECT measure, test, model, baseline, items, round(difference, 4) AS difference, round(low, 4) AS low,
       round(high, 4) AS high, round(adjusted_p, 5) AS adjusted_p, iif(significant, 'yes', 'no') AS significant
FROM compare_differences ORDER BY rowid;
