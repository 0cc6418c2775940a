-- Each system's construction for the agentless English passives whose patient is a common noun. As
-- in the paper, any of them could take the middle voice.

CREATE TABLE gv.english_passive AS
SELECT head, dep, count
FROM gv_triple_counts(:passives, 'en', json_patch(iif(:passives = :english, :english_options, :passives_options),
                                                  :counting))
WHERE rel = 'nsubj_PP' AND dep_pos = 'NOUN' AND NOT has_agent;

INSERT INTO gv.construction
SELECT system, count,
       (SELECT target_rel FROM gv_translate(space, 'nsubj_PP', head, dep, options) WHERE rank = 1)
FROM gv.system CROSS JOIN gv.english_passive;

INSERT INTO gv.transfer_run
SELECT 'English passives', format('%s, %,d without an agent',
                                  (SELECT label FROM gv.input WHERE source = :passives), sum(count)), :name
FROM gv.english_passive;
