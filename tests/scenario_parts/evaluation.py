"""The scenarios of the measures that evaluate and compare models."""
UNTRUSTED = ["gv_read_analogies"]
FILES = {"analogies.txt": b": gender\nil la lungo lunga\nlungo Lunga nuovo nuova\nil la un una\n"}
TABLES = """
    CREATE TABLE questions AS SELECT * FROM gv_read_analogies('{0}/analogies.txt');
    CREATE TABLE declined AS SELECT word, gender AS value, substr(word, 1, 1) AS lemma FROM nouns;
"""
FILE_CALLS = ["gv_read_analogies('analogies.txt')"]
TABLE_CALLS = [
    "gv_analogies('model', 'questions')",
    """gv_gender_effect('model', 'declined', '{"feature": "Case", "resamples": 9}')""",
]
STORED_QUERIES = [
    """SELECT gv_share_interval(count > 4, substr(word, 1, 1), '{"resamples": 9}') FROM vocab""",
]
