-- The tables that this database can give.
SELECT format('%-16s %s', name, title) FROM report_tables WHERE name IN (SELECT name FROM cells)
ORDER BY rowid;
