-- Prints the SQL of the steps that are due, for the shell to read back: SQL alone cannot name a
-- table by a value. A step is one transaction, so an interrupted run keeps each table whole and its
-- record true, and the next run goes on from there.
.mode list
.headers off

WITH planned AS (
    SELECT rowid AS position, *, nullif(hex(sha3(gv_version() || inputs)), '') AS fingerprint
    FROM step
)
SELECT CASE WHEN EXISTS (
           SELECT 1 FROM gender_steps AS made JOIN main.sqlite_schema AS stored USING (name)
           WHERE made.name = planned.name AND made.fingerprint = planned.fingerprint
             AND CASE WHEN is_model AND sql LIKE '%USING gv_vectors%'
                      THEN made.info = gv_info(stored.name) ELSE NOT is_model END)
       THEN iif(is_model, '.print Reusing ' || name, '')
       ELSE iif(inputs IS NULL, '', '.print Making ' || name) || format('
BEGIN IMMEDIATE;
DROP TABLE IF EXISTS main.%s;
%s
%s;
REPLACE INTO gender_steps VALUES (%Q, %Q, %Q, %s);
COMMIT;',
           name, iif(is_model, format('CREATE VIRTUAL TABLE %s USING gv_vectors;', name), ''),
           statement, name, statement, fingerprint, iif(is_model, format('gv_info(%Q)', name), 'NULL'))
       END || coalesce(char(10) || afterwards || ';', '')
FROM planned ORDER BY position;

DELETE FROM step;
.mode off
