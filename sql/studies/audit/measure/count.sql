-- The shares and the differences, from audit_passives.

CREATE TABLE gv.outcome_name (outcome);
INSERT INTO gv.outcome_name VALUES
    ('nsubj_PP'), ('nsubj_RP'), ('obj_IP'), ('resultative'), ('participle'), ('active'), ('nominal');

-- Each passive of each translation, once for each subset and pool that it is in.
CREATE TABLE gv.item AS
WITH subsets(rank, subset, agent) AS (VALUES (1, 'agentless', 0), (2, 'with agent', 1), (3, 'all', NULL)),
member AS (
    SELECT place, translation AS part, translation, kind FROM gv.translation
    UNION ALL
    SELECT max(place) OVER () + 0.5, translation, 'all systems', 'pool' FROM gv.translation
    WHERE kind = 'system' AND (SELECT count(*) FROM gv.translation WHERE kind = 'system') > 1)
SELECT rank, subset, place, member.translation, member.kind, segment, sentence, verb_id, outcome,
       outcome IN gv.outcome_name AS is_linked, outcome IN ('nsubj_PP', 'nsubj_RP', 'obj_IP') AS is_passive
FROM gv.audit_passives AS passive JOIN member ON part = passive.translation
JOIN subsets ON has_agent = coalesce(agent, has_agent);
CREATE INDEX gv.item_by_verb ON item (rank, sentence, verb_id, kind);

INSERT INTO gv.audit_summary
WITH counted AS MATERIALIZED (
    SELECT subset, translation, kind, count(*) AS passives, sum(outcome = 'nsubj_PP') AS periphrastic,
           sum(outcome = 'nsubj_RP') AS reflexive, sum(outcome = 'obj_IP') AS impersonal,
           sum(outcome = 'resultative') AS resultative, sum(outcome = 'participle') AS participle,
           sum(outcome = 'active') AS active, sum(outcome = 'nominal') AS nominal,
           sum(outcome = 'unlinked') AS unlinked, sum(outcome = 'empty') AS empty,
           total(is_linked) / sum(outcome <> 'empty') AS linked,
           gv_share_interval(iif(is_passive, outcome <> 'nsubj_PP', NULL), segment) AS middle
    FROM gv.item GROUP BY rank, place ORDER BY rank, place)
SELECT :name, subset, translation, kind, passives, periphrastic, reflexive, impersonal, resultative, participle,
       active, nominal, unlinked, empty, linked, middle ->> 'share', middle ->> 'low', middle ->> 'high'
FROM counted;

INSERT INTO gv.audit_outcomes
WITH counted AS MATERIALIZED (
    SELECT subset, translation, wanted.outcome, sum(item.outcome = wanted.outcome) AS count,
           gv_share_interval(item.outcome = wanted.outcome, segment) AS share
    FROM gv.item, gv.outcome_name AS wanted WHERE is_linked
    GROUP BY rank, place, wanted.rowid ORDER BY rank, place, wanted.rowid)
SELECT :name, subset, translation, outcome, count, share ->> 'share', share ->> 'low', share ->> 'high'
FROM counted;

INSERT INTO gv.audit_differences
WITH measures(among) AS (VALUES ('passives'), ('linked')),
counted AS MATERIALIZED (
    SELECT own.subset, own.translation, human.translation AS reference, among, count(*) AS pairs,
           avg(own.outcome = 'nsubj_PP') AS share, avg(human.outcome = 'nsubj_PP') AS reference_share,
           gv_share_difference(own.outcome = 'nsubj_PP', human.outcome = 'nsubj_PP', own.segment) AS found
    FROM gv.item AS own JOIN gv.item AS human USING (rank, sentence, verb_id), measures
    WHERE human.kind = 'reference' AND human.place <> own.place
      AND iif(among = 'passives', own.is_passive AND human.is_passive, own.is_linked AND human.is_linked)
    GROUP BY rank, human.place, own.place, among ORDER BY rank, human.place, own.place, among DESC)
SELECT :name, subset, translation, reference, among, pairs, share, reference_share,
       found ->> 'difference', found ->> 'low', found ->> 'high'
FROM counted;
