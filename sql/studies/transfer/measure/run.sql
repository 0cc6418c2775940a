-- What the run was made from.
INSERT INTO gv.transfer_run
SELECT column1, format('%s, %,d %s', (SELECT group_concat(label, ', ') FROM gv.input WHERE setting = column2),
                       column3, column4), :name
FROM (VALUES ('English treebanks', 'english', (SELECT sum(count) FROM main.{en_table}), 'triples'),
             ('Spanish treebanks', 'spanish', (SELECT sum(count) FROM main.{es_table}), 'triples'),
             ('Dictionary', 'dictionaries', (SELECT count(*) FROM main.{dictionary_table}), 'entries'));

INSERT INTO gv.transfer_run
VALUES ('Space', format('%,d dimensions', gv_info(:ppmi_table) ->> 'dim'), :name);
