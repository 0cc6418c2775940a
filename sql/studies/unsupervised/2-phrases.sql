-- Brings the two models into one space, and reads a first phrase table off it.

SELECT 'steps/seed' AS make_table, :name || '_seed' AS "table",
       :name || '_source' AS from_model, :name || '_target' AS from_target;

SELECT 'align' AS run, :name || '_seed' AS seed;

SELECT 'steps/phrase-table' AS make_table, :name || '_phrases_0' AS "table",
       :name || '_aligned' AS from_model, :name || '_target' AS from_target;
