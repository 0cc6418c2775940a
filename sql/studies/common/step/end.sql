-- Records a step, and ends its transaction.
REPLACE INTO main.{steps} VALUES (:table, :statement, :fingerprint, iif(:is_model, gv_info(:table), NULL));
UPDATE main.gv_study_tables SET content = :content WHERE name = :table;
INSERT INTO gv.event VALUES ('made', :table);
INSERT INTO gv.event SELECT 'model', :table WHERE :is_model;
COMMIT;
