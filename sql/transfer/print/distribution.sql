.print
.print "Spanish constructions for English passives. Published rows: Gamallo and Labaka, Table 5."
SELECT system, iif(published, 'published', 'measured') AS source,
       periphrastic AS PP, reflexive AS RP, impersonal AS IP,
       round(100 * middle, 1) AS "% middle", round(100 * coverage, 1) AS "% answered"
FROM transfer_distribution ORDER BY published DESC, rowid;
