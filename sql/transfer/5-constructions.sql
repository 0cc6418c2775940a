-- Is the construction right? Each agentless passive of @held_out is put into English, by the
-- commonest English words that translate to its verb and its patient, and then back into Spanish.
-- Passives with a word that the dictionary lacks have no English, and are left out.

CREATE TEMP TABLE english_counts AS
SELECT word, iif(pos = 'PROPN', 'NOUN', pos) AS pos, sum(count) AS count
FROM (SELECT head AS word, head_pos AS pos, count FROM transfer_en
      UNION ALL SELECT dep, dep_pos, count FROM transfer_en)
GROUP BY 1, 2;

CREATE TEMP TABLE back AS
SELECT target, pos, source
FROM (SELECT target, d.pos, source,
             row_number() OVER (PARTITION BY target, d.pos ORDER BY count DESC, source) AS rank
      FROM transfer_dictionary AS d
      LEFT JOIN english_counts AS e ON word = source AND e.pos = d.pos)
WHERE rank = 1;

CREATE TEMP TABLE held_out AS
SELECT rel, head, dep, count
FROM gv_triple_counts(@held_out, 'es', '{"multiwords": "transfer_dictionary"}')
WHERE rel IN ('nsubj_PP', 'nsubj_RP', 'obj_IP') AND NOT has_agent;

CREATE TEMP TABLE back_translated AS
SELECT held_out.*, verb.source AS english_head, noun.source AS english_dep
FROM held_out
JOIN back AS verb ON verb.target = head AND verb.pos = 'VERB'
JOIN back AS noun ON noun.target = dep AND noun.pos = 'NOUN';

-- The paper fixes the Spanish lemmas, so that only the construction is chosen.
CREATE TEMP TABLE construction_answers AS
WITH tasks(task, fixed) AS (VALUES ('construction, lemmas given', 1),
                                   ('construction, lemmas chosen', 0))
SELECT task, system, rel, count,
       (SELECT target_rel
        FROM gv_translate(space, 'nsubj_PP', english_head, english_dep,
                          iif(fixed, json_set(options, '$.target_head', head, '$.target_dep', dep),
                              options))
        WHERE rank = 1) AS answer
FROM tasks CROSS JOIN systems CROSS JOIN back_translated;

DELETE FROM transfer_accuracy;
INSERT INTO transfer_accuracy
SELECT task, system, 'accuracy', sum(count), total(count * (answer NOTNULL)) / sum(count),
       total(count * (answer IS rel)) / sum(count),
       'always reflexive', total(count * (rel = 'nsubj_RP')) / sum(count)
FROM construction_answers GROUP BY task, system ORDER BY min(rowid);

INSERT INTO transfer_run
SELECT 'Held-out passives', format('%s, %,d without an agent, of which the dictionary covers %,d',
                                   @held_out, sum(count), (SELECT sum(count) FROM back_translated))
FROM held_out;
