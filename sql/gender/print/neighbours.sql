.print
.print "Nearest neighbours before and after (Tables 5 and 10); - went, + came"
.print
SELECT iif(rank = 1, query_word || coalesce(' (' || query_gender || ')', ''), '') AS word, rank,
       iif(went, '- ', '  ') || original || coalesce(' (' || original_gender || ')', '') AS original,
       iif(came, '+ ', '  ') || debiased || coalesce(' (' || debiased_gender || ')', '') AS debiased
FROM gender_table5 WHERE language IN shown;
