-- Fills gv.link from a treebank and its translation. A sent_id such as 12-2, the second sentence of
-- line 12, belongs to the segment 12.
DROP TABLE IF EXISTS gv.link;
DROP TABLE IF EXISTS gv.original;

-- gv_passive_links reads both files with the same options, so an original with others goes by a table.
CREATE TABLE gv.original AS SELECT * FROM gv_read_conllu(iif(:original_options <> :options,
    (SELECT source FROM gv.input WHERE source = :original AND "table" ISNULL), NULL), :original_options);

CREATE TABLE gv.link AS
SELECT * FROM gv_passive_links(iif(EXISTS (SELECT 1 FROM gv.original), 'gv.original', :original), :translation, 'en-es',
    json_set(:options, '$.segment', '^\d+(?=-\d+$)|.+', '$.dictionary', 'gv.entry'));
