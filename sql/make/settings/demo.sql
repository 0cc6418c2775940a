-- `make demo`, with the settings of `gramvec demo`. Their one thread gives the same figures every time.
CREATE TEMP VIEW demo AS
SELECT key, value FROM json_each(CAST(readfile('samples/gender/settings.json') AS TEXT));
UPDATE study SET training = json_patch(training, (SELECT value FROM demo WHERE key = 'training'));
INSERT INTO setting SELECT * FROM demo WHERE key <> 'training' UNION ALL VALUES ('data', 'samples/gender');
