-- How far to trust the result, and what still gives gender away.
.print
.print "The spread over seeds (with SEEDS of 2 or more)"
.print
SELECT language AS lang, scheme, measure, seeds, format('% .3f', mean) AS mean,
       format('% .3f', least) AS least, format('% .3f', greatest) AS greatest
FROM gender_seeds WHERE language IN shown;

.print
.print "The contexts that most give away a noun's gender"
.print
SELECT language AS lang, scheme, format('%.1f', max(score)) AS "worst score",
       group_concat(context, ' ') AS "worst first"
FROM (SELECT * FROM gender_leaks JOIN gender_models USING (language, model)
      WHERE language IN shown AND rank <= 6 ORDER BY language, position, rank)
GROUP BY language, position ORDER BY language DESC, position;
