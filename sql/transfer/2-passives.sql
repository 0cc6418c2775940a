-- Each system's construction for the agentless English passives of @passives whose patient is a
-- common noun. As in the paper, any of them could take the middle voice.

CREATE TEMP TABLE english_passives AS
SELECT head, dep, count
FROM gv_triple_counts(@passives, 'en', '{"multiwords": "transfer_dictionary"}')
WHERE rel = 'nsubj_PP' AND dep_pos = 'NOUN' AND NOT has_agent;

CREATE TEMP TABLE constructions AS
SELECT system, count,
       (SELECT target_rel FROM gv_translate(space, 'nsubj_PP', head, dep, options)
        WHERE rank = 1) AS rel
FROM systems CROSS JOIN english_passives;

INSERT INTO transfer_run
SELECT 'English passives', format('%s, %,d without an agent', @passives, sum(count))
FROM english_passives;
