"""Links across a parallel treebank."""
TABLES = """
    CREATE TABLE originals AS
    SELECT sentence, id, form, lemma, upos, head, deprel, sentence || '-1' AS sent_id
    FROM gv_read_conllu('{0}/en.conllu') WHERE sentence < 3;
    CREATE TABLE renderings AS
    SELECT sentence, id, form, lemma, upos, head, deprel, sentence || '-2' AS sent_id
    FROM treebank WHERE sentence < 3;
    CREATE TABLE word_links AS
    SELECT * FROM gv_word_links('originals', 'renderings', '{{"segment": "^."}}');
    CREATE TABLE constructions AS SELECT sentence, id, upos AS construction FROM originals;
"""
TABLE_CALLS = [
    """gv_word_links('originals', 'originals')""",
    """gv_passive_links('originals', 'renderings', 'en-es',
        '{"segment": "^.", "dictionary": "dictionary"}')""",
    "gv_construction_links('word_links', 'constructions', 'constructions')",
]
STORED_QUERIES = [
    """SELECT gv_share_difference(count > 4, count > 2, word, '{"resamples": 9}') FROM vocab""",
]
