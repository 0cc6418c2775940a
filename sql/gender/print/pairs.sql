-- The paper's tables that need noun pairs.
CREATE TEMP VIEW gap_row AS
SELECT model, language AS lang, scheme, format('%.3f', same) AS same,
       format('%.3f', different) AS different,
       format('% .3f [% .3f, % .3f]', gap, gap_low, gap_high) AS "gap [95%]",
       iif(paired_drop ISNULL, '', format('% .3f [% .3f, % .3f]', paired_drop, drop_low, drop_high))
           AS "paired drop [95%]",
       iif(reduction ISNULL, '', format('%4d%%', round(100 * reduction))) AS reduction,
       iif(published_gap ISNULL, '     ', format('%.3f', published_gap))
           || iif(published_reduction ISNULL, '', format(' %4d%%', round(100 * published_reduction)))
           AS published
FROM gender_summary WHERE language IN shown AND gap NOTNULL;

.print
.print "The columns marked published are from Gonen, Kementchedjhieva and Goldberg (2019)."
.print
.print "Table 1: the mean cosine of pairs of the same and of different gender"
.print
SELECT lang, scheme, same, different, "gap [95%]", published
FROM gap_row WHERE model IN (SELECT model FROM gender_table1);

.print
.print "Table 2: the mean rank of a word among its partner's neighbours, by similarity score"
.print
SELECT language AS lang, band, scheme, pairs, CAST(round(same) AS INTEGER) AS same,
       CAST(round(different) AS INTEGER) AS different,
       CAST(round(difference) AS INTEGER) AS difference,
       CAST(published_difference AS INTEGER) AS "published difference"
FROM gender_table2 WHERE language IN shown;

.print
.print "Table 3: projecting gender out of the finished vectors"
.print
SELECT lang, scheme, same, different, "gap [95%]", "paired drop [95%]", reduction, published
FROM gap_row WHERE model IN (SELECT model FROM gender_table3);

.print
.print "Table 4: rewriting the contexts before training, and the ablations"
.print
SELECT lang, scheme, same, different, "gap [95%]", "paired drop [95%]", reduction, published
FROM gap_row WHERE model IN (SELECT model FROM gender_table4);

.print
.print "Figure 1, in brief: how the pairs moved (the points are in the view gender_figure1)"
.print
SELECT language AS lang, iif(same_gender, 'same', 'different') AS gender, count(*) AS points,
       format('%.0f%%', 100 * avg(debiased_rank < original_rank)) AS closer,
       format('%.0f%%', 100 * avg(debiased_rank > original_rank)) AS farther
FROM gender_figure1 WHERE language IN shown GROUP BY 1, 2 ORDER BY 1 DESC, 2 DESC;

.print
.print "Table 6: Spearman's rho against similarity scores"
.print
SELECT language AS lang, dataset, scheme, covered || ' of ' || t.pairs AS covered,
       iif(rho ISNULL, '', format('%.3f', rho)) AS rho,
       iif(published_rho ISNULL, '', format('%.3f', published_rho)) AS published
FROM gender_table6 AS t
WHERE language IN shown
  AND scheme IN ('original', 'neutral',
                 (SELECT headline FROM gender_studies WHERE language = t.language));

.print
.print "Table 7: precision at 1 of dictionary induction (with an English corpus and a dictionary)"
.print
SELECT language AS lang, dataset, direction, scheme, covered || ' of ' || words AS covered,
       iif(precision ISNULL, '', format('%.3f', precision)) AS precision,
       iif(published_precision ISNULL, '', format('%.3f', published_precision)) AS published
FROM gender_table7 WHERE language IN shown;
