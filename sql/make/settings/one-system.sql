-- `make audit`: SYSTEM labels the one system, and names the run.
UPDATE setting SET value = json_object((SELECT value FROM setting WHERE name = 'system'), value) || ''
WHERE name = 'systems' AND EXISTS (SELECT 1 FROM setting WHERE name = 'system');
UPDATE setting SET name = 'name' WHERE name = 'system' AND NOT EXISTS (SELECT 1 FROM setting WHERE name = 'name');
DELETE FROM setting WHERE name = 'system';
