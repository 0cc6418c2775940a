SELECT gv_report(json_object('format', 'text', 'name', 'it', 'table', column1))
FROM (VALUES ('effect'), ('table5'));
SELECT note FROM gender_studies WHERE name = 'it';
