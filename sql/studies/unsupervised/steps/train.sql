SELECT gv_train(:table, :from_corpus, json_patch(:running, :options));
SELECT 'check-model' AS run;
