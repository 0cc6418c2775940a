BEGIN IMMEDIATE;
UPDATE main.gv_studies SET ended = strftime('%Y-%m-%d %H:%M:%f', 'now') WHERE name = :name;
COMMIT;
