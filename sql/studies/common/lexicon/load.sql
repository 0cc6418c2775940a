-- The step that stores the setting `lexicon`, of :language, as :lexicon_table.
SELECT 'setting ''tags'' describes a lexicon file, and the lexicon is a table' AS error
FROM gv.input WHERE setting = 'lexicon' AND "table" NOTNULL AND :tags NOTNULL;

SELECT CASE WHEN "table" ISNULL THEN iif(:tags ISNULL, 'lexicon/file', 'lexicon/tagged-file')
            WHEN 'upos' IN (SELECT lower(name) FROM pragma_table_info(input."table", input.schema))
            THEN 'lexicon/treebank' ELSE 'lexicon/table' END AS make_table,
       :lexicon_table AS "table", source AS from_lexicon,
       json_set(options, '$.language', :language) AS options, :tags AS from_tags,
       schema AS source_schema, "table" AS source_table
FROM gv.input WHERE setting = 'lexicon';
