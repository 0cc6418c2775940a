SELECT subset, coalesce(section, 'all') AS section, model, questions, listed, round(accuracy, 3) AS accuracy
FROM compare_analogies WHERE subset = (SELECT max(subset) FROM compare_analogies) ORDER BY rowid;
