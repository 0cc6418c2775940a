INSERT INTO gv.gender_ranks
SELECT :language, :model, id, rank, reverse_rank, :name FROM gv_rank_all(:model, :input, :threads);
