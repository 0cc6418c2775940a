"""A model large enough to have a stored search block, and alignment with no dictionary."""
ROWS = """WITH n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 260)
    SELECT 'w' || i, json_array(i % 17 - 8, i % 23 - 11), NULL FROM n"""
TABLES = f"CREATE VIRTUAL TABLE blocked USING gv_vectors; INSERT INTO blocked {ROWS};"
STORED_CALLS = [
    """gv_nearest('blocked', 'w1', 2, '{"exclude": ["w2"], "min_similarity": 0.5}')"""]
WRITERS = ["""gv_align('out', 'model', 'model', NULL, '{"refinements": 0}')"""]
CHANGES = [f"INSERT INTO out {ROWS}"]
