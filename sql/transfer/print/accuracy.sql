.print
.print "Accuracy, in percent. An item that gets no answer counts as wrong."
SELECT task, system, items, round(100 * coverage, 1) AS coverage,
       format('%.1f%s', 100 * value, iif(measure = 'F1', ' (F1)', '')) AS result,
       format('%.1f, %s', 100 * baseline, baseline_name) AS baseline
FROM transfer_accuracy ORDER BY rowid;
