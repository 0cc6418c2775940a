-- The step that stores the setting `lexicon`, of :language, as :lexicon_table.
SELECT CASE WHEN "table" ISNULL THEN 'lexicon/file'
            WHEN 'upos' IN (SELECT lower(name) FROM pragma_table_info(input."table", input.schema))
            THEN 'lexicon/treebank' ELSE 'lexicon/table' END AS make_table,
       :lexicon_table AS "table", source AS from_lexicon,
       json_set(options, '$.language', :language) AS options,
       schema AS source_schema, "table" AS source_table
FROM gv.input WHERE setting = 'lexicon';
