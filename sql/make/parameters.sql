-- Makes @settings of the table `setting`, since gv_study's own statement may read no table.
.parameter init
INSERT INTO temp.sqlite_parameters
SELECT '@settings', json_insert(json_group_object(name, json(value)), '$.progress', true)
FROM (SELECT name, CASE WHEN name = 'vectors' THEN json_group_object(value, value)
                        WHEN name IN ('seeds', 'replace', 'progress') AND json_valid(value) THEN value
                        ELSE json_quote(value) END AS value, min(rowid)
      FROM temp.setting WHERE value NOTNULL GROUP BY name);
DROP TABLE temp.setting;
