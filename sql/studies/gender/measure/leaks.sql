INSERT INTO gv.gender_leaks
SELECT :language, :model, rowid, context, gender, count, score, :name FROM main.{leaks};
