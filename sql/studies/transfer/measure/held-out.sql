-- Each agentless passive of the held-out Spanish is put into English, by the commonest English words
-- that translate to its verb and its patient. Those with a word that the dictionary lacks are left out.

CREATE TABLE gv.english_count AS
SELECT word, iif(pos = 'PROPN', 'NOUN', pos) AS pos, sum(count) AS count
FROM (SELECT head AS word, head_pos AS pos, count FROM main.{en_table}
      UNION ALL SELECT dep, dep_pos, count FROM main.{en_table})
GROUP BY 1, 2;

CREATE TABLE gv.back AS
SELECT target, pos, source
FROM (SELECT target, entry.pos, source,
             row_number() OVER (PARTITION BY target, entry.pos ORDER BY count DESC, source) AS rank
      FROM gv.entry LEFT JOIN gv.english_count AS counted ON word = source AND counted.pos = entry.pos)
WHERE rank = 1;

CREATE TABLE gv.held_out AS
SELECT rel, head, dep, count FROM gv_triple_counts(:held_out, 'es', json_patch(:held_out_options, :counting))
WHERE rel IN ('nsubj_PP', 'nsubj_RP', 'obj_IP') AND NOT has_agent;

CREATE TABLE gv.back_translated AS
SELECT verb.source AS english_head, noun.source AS english_dep, held_out.*
FROM gv.held_out
JOIN gv.back AS verb ON verb.target = head AND verb.pos = 'VERB'
JOIN gv.back AS noun ON noun.target = dep AND noun.pos = 'NOUN';

SELECT format('setting ''held_out'': the dictionary covers only %d of its %d agentless passives; it needs '
              || 'Spanish text, and entries tagged as verbs and nouns', covered, listed) AS error
FROM (SELECT (SELECT total(count) FROM gv.back_translated) AS covered, total(count) AS listed FROM gv.held_out)
WHERE covered <= :least_coverage * listed;

-- The paper fixes the Spanish lemmas, so that only the construction is chosen.
INSERT INTO gv.item
SELECT * FROM (VALUES ('construction, lemmas given', true), ('construction, lemmas chosen', false))
CROSS JOIN gv.back_translated;

INSERT INTO gv.transfer_run
SELECT 'Held-out passives', format('%s, %,d without an agent, of which the dictionary covers %,d',
                                   (SELECT label FROM gv.input WHERE source = :held_out), sum(count),
                                   (SELECT sum(count) FROM gv.back_translated)), :name
FROM gv.held_out;
