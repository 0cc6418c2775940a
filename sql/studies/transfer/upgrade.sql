-- Completes the rows of format 1, which had one run. This reads and writes only the tables of
-- schema.sql, and leaves later rows as they are.
UPDATE transfer_run          SET run  = 'transfer' WHERE run ISNULL;
UPDATE transfer_distribution SET name = 'transfer' WHERE name ISNULL AND NOT published;
UPDATE transfer_accuracy     SET name = 'transfer' WHERE name ISNULL;
UPDATE transfer_examples     SET name = 'transfer' WHERE name ISNULL;
