-- Before a step runs: its table must be missing, or one that this run made.
SELECT format('the %s ''%s'' %s, so it is not replaced; rename it, or give the study another ''name''',
              type, found.name,
              CASE WHEN made.name ISNULL OR is_temp THEN 'was not made by a study'
                   WHEN run ISNULL THEN 'is shared by the studies'
                   ELSE format('belongs to the run ''%s''', run) END) AS error
FROM (SELECT type, name, false AS is_temp FROM main.sqlite_schema
      UNION ALL SELECT type, name, true FROM temp.sqlite_schema) AS found
LEFT JOIN main.gv_study_tables AS made ON made.name = found.name
WHERE found.name = :table COLLATE NOCASE AND type <> 'trigger'
  AND (made.name ISNULL OR is_temp OR type <> 'table' OR run IS NOT iif(:owned, :name, NULL));

UPDATE gv.variable SET value = value + 1 WHERE name = 'planned';
