-- What became of the agentless English passives in another system's output, as the audit finds it.
SELECT 'measure/link' AS run, :passives AS original, :parsed AS translation, :parsed_options AS options,
       iif(:passives = :english, :english_options, :passives_options) AS original_options;

INSERT INTO gv.construction
SELECT :system, 1, iif(outcome IN ('nsubj_PP', 'nsubj_RP', 'obj_IP'), outcome, NULL) FROM gv.link WHERE NOT has_agent;
