.print
SELECT name AS input, value AS "files and size" FROM transfer_run ORDER BY rowid;
