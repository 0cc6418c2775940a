-- Stops if the model :table, just trained, is of no use.
SELECT format('the model has collapsed: its words are all alike, with a mean cosine of %.3f. Leave '
              || 'epochs, alpha and sample out of ''training'', or give more text', mean_cosine) AS error
FROM (SELECT gv_info(:table) ->> '$.report.mean_cosine' AS mean_cosine)
WHERE mean_cosine > 0.9;  -- usable models have 0.1 to 0.4, and undertrained ones up to about 0.8
