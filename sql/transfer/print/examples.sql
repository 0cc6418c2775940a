.print
.print "Translations by the default scoring."
SELECT english, target_rel AS construction, round(ct, 2) AS ct, round(prior, 2) AS prior, spanish
FROM transfer_examples ORDER BY id;
