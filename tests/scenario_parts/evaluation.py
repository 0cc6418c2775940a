"""The scenarios of the measures that evaluate and compare models."""
UNTRUSTED = ["gv_read_analogies", "gv_read_weat", "gv_read_weat_translations"]
FILES = {
    "analogies.txt": b": gender\nil la lungo lunga\nlungo Lunga nuovo nuova\nil la un una\n",
    "xweat.csv": b"long,lungo,lunga\nsea,mare,\nAmy,,\n",
    "weat.tsv": b"set\twords\nmasc\tlibro,mare\nfem\tcasa,gita,barca\nA\til\nB\tla\n",
}
TABLES = """
    CREATE TABLE questions AS SELECT * FROM gv_read_analogies('{0}/analogies.txt');
    CREATE TABLE weat_sets AS SELECT role, word FROM gv_read_weat('{0}/weat.tsv');
    CREATE TABLE declined AS SELECT word, gender AS value, substr(word, 1, 1) AS lemma FROM nouns;
    CREATE TABLE four_nouns AS SELECT * FROM nouns LIMIT 4;
    CREATE VIRTUAL TABLE erased USING gv_vectors;
    SELECT gv_erase('erased', 'model', 'nouns');
"""
FILE_CALLS = ["gv_read_analogies('analogies.txt')", "gv_read_weat('weat.tsv')",
              "gv_read_weat_translations('xweat.csv')"]
TABLE_CALLS = [
    "gv_analogies('model', 'questions')",
    "gv_weat('model', 'weat_sets')",
    """gv_weat_difference('model', 'erased', 'weat_sets', '{"resamples": 9}')""",
    """gv_gender_effect('model', 'four_nouns', '{"resamples": 9}')""",
    "gv_project('model', 'nouns')",
    """gv_gender_effect('model', 'declined', '{"feature": "Case", "resamples": 9}')""",
    """gv_effect_difference('model', 'erased', 'declined', '{"resamples": 9}')""",
]
STORED_QUERIES = [
    """SELECT gv_share_interval(count > 4, substr(word, 1, 1), '{"resamples": 9}') FROM vocab""",
    """SELECT gv_spearman_difference(count, rowid, length(word), '{"resamples": 9}') FROM vocab""",
    "SELECT gv_accuracy_difference(count > 4, rowid % 2, rowid % 5, 5 + rowid % 7) FROM vocab",
    "SELECT hex(gv_transform('erased', '[1, 2, 3, 4]'))",
]
