-- `make demo`, with the settings of `gramvec demo`. Their one thread gives the same figures every time.
UPDATE study SET data = 'samples/gender',
                 training = json_patch(training, CAST(readfile('samples/gender/settings.json') AS TEXT) -> 'training');
INSERT INTO setting
SELECT key, value FROM json_each(CAST(readfile('samples/gender/settings.json') AS TEXT)) WHERE key <> 'training';
