-- The last section: the gramvec tables that no study has described.

INSERT INTO report_sections (section, place, title) VALUES ('stored', 100, 'Other stored tables');
INSERT INTO report_blocks (section, block, title, note, html_only)
VALUES ('stored', 'stored', 'How each was made', 'The whole record of each is in gv_info.', true);

CREATE TABLE report_stored AS
SELECT name AS "table", kind, made ->> 'made_by' || iif(edited, ', then edited', '') AS "made by",
       made ->> 'input_hash' AS "input hash",
       json_patch('{}', public_json(json_patch(made -> 'arguments', made -> 'options'))) AS settings
FROM (SELECT substr(shadow, 1, length(shadow) - length('_gvmeta')) AS name, kind, edited,
             iif(json_valid(made), made, NULL) AS made
      FROM host_metadata)
WHERE name NOT IN report_described ORDER BY kind DESC, name;
