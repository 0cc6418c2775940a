SELECT gv_align(:table, :from_model, :from_target, :from_dictionary, :threads);
