-- The translation part of `make demo`.
INSERT INTO setting VALUES ('data', 'samples/transfer');
INSERT INTO setting SELECT key, value FROM json_each(CAST(readfile('samples/transfer/settings.json') AS TEXT));
