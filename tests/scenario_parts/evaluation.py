"""The scenarios of the measures that evaluate and compare models."""
TABLES = """
    CREATE TABLE declined AS SELECT word, gender AS value, substr(word, 1, 1) AS lemma FROM nouns;
"""
TABLE_CALLS = [
    """gv_gender_effect('model', 'declined', '{"feature": "Case", "resamples": 9}')""",
]
STORED_QUERIES = [
    """SELECT gv_share_interval(count > 4, substr(word, 1, 1), '{"resamples": 9}') FROM vocab""",
]
