-- Measures every model, into the tables of schema.sql. A script that reads a model runs once for
-- each, so that only one is in memory.

SELECT 'measure/leaks' AS run, model, model || '_leaks' AS leaks FROM gv.leaking;
SELECT 'measure/map-problems' AS run, map, audit FROM gv.audited;

SELECT column1 AS run FROM (VALUES
    ('published'), ('measure/run'), ('measure/pairs'), ('measure/nouns'), ('measure/means'),
    ('measure/ranks'), ('measure/neighbours'));

-- Table 6. All these models cover the same pairs.
SELECT 'measure/correlations' AS run, model, merged FROM gv.model WHERE kind <> 'reference';

SELECT 'measure/induction' AS run, model, merged, english, model || '_translations' AS translations
FROM gv.aligned;

SELECT 'measure/picture' AS run, model, merged FROM gv.model WHERE is_compared AND seed = 1;
SELECT DISTINCT 'measure/' || setting AS run FROM gv.input WHERE setting IN ('analogies', 'weat');
