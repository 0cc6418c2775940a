-- Words spelt alike are the seed, where there are enough to fix a rotation: two for each dimension.
SELECT 'steps/align' AS make_model, :name || '_aligned' AS "table",
       :name || '_source' AS from_model, :name || '_target' AS from_target,
       iif((SELECT count(*) FROM main.{seed}) >= 2 * (gv_info(:name || '_source') ->> 'dim'), :seed, NULL)
           AS from_dictionary;
