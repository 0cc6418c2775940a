SELECT gv_align(:table, :from_model, :from_english, :from_dictionary, :threads);
