SELECT format('setting ''training'' cannot take ''%s'': a study trains several models, each from the start, '
              || 'and goes on by itself from the last finished one', key) AS error
FROM json_each(:training) WHERE key IN ('init', 'checkpoint');
