-- Keeps what reflexive.sql has measured. The rules decide every verb with se.
INSERT INTO transfer_accuracy
SELECT 'reflexive passives found, AnCora', 'gramvec: se=rules', 'F1', verbs_with_se, 1, f1, 'every se',
       (SELECT f1 FROM reflexive_scores WHERE method <> 'rules')
FROM reflexive_scores WHERE method = 'rules';
