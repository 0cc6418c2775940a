SELECT gv_train(:table, :from_corpus,
                json_set(json_patch(:running, :options), '$.context_map', :from_map, '$.target_map', :from_targets));
SELECT 'check-model' AS run;
