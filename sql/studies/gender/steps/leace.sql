SELECT gv_erase(:table, :from_model, :from_nouns);
