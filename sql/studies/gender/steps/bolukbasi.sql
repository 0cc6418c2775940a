SELECT gv_debias(:table, :from_model, :language, :from_nouns);
