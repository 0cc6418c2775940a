-- The main result. Like the other parts, it prints the languages of the table `shown`, and its
-- iif(x ISNULL, ...) keeps a missing figure from being formatted as 0.
.mode list
.headers off
SELECT format('%s%s: %,d tokens, %d nouns measured%s.%s',
              char(10), language, tokens,
              (SELECT nouns FROM gender_effects WHERE model = s.language || '_original'),
              (SELECT format(', %d of %d pairs covered by every model', sum(covered), count(*))
               FROM gender_pairs WHERE language = s.language GROUP BY language),
              char(10) || '    ' || note)
FROM gender_studies AS s WHERE language IN shown;
.mode column
.headers on

.print
.print "Gender before and after (Table 4, with the all-pairs gap and the probe)"
.print "  gap: the mean cosine of nouns of one gender, minus that of nouns of different genders"
.print "  reduction: how much of the all-pairs gap is gone, down to the English one (or else to 0)"
.print "  probe: how often a classifier reads the gender from a vector; rho: fit to similarity scores"
.print
SELECT language AS lang, scheme,
       iif(gap ISNULL, '', format('% .3f', gap)) AS "pairs gap",
       iif(all_pairs_gap ISNULL, '', format('% .3f [% .3f, % .3f]', all_pairs_gap, all_pairs_low,
                                            all_pairs_high)) AS "all-pairs gap [95%]",
       iif(all_pairs_reduction ISNULL, '', format('%4d%%', round(100 * all_pairs_reduction))) AS reduction,
       iif(probe ISNULL, '', format('%.2f', probe)) AS probe,
       iif(chance ISNULL, '', format('%.2f', chance)) AS chance,
       iif(rho ISNULL, '', format('%.3f', rho)) AS rho
FROM gender_summary WHERE language IN shown AND seed = 1 ORDER BY language DESC, position;
