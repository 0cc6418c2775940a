"""Language models, and phrase-based translation."""
FILES = {"model.arpa": b"\\data\\\nngram 1=3\nngram 2=1\n\\1-grams:\n-99 <s> -0.3\n-0.5 </s>\n"
                       b"-0.2 casa -0.1\n\\2-grams:\n-0.1 <s> casa\n\\end\\\n"}
TABLES = """
    CREATE VIRTUAL TABLE ngrams USING gv_ngrams(corpus=corpus, punctuation=true);
    CREATE VIRTUAL TABLE phrase_model USING gv_vectors;
    INSERT INTO phrase_model(word, vector)
    SELECT word, json_array(cos(rowid / 2.0), sin(rowid / 2.0)) FROM model
    UNION ALL VALUES ('la casa', '[-1, 1]'), ('il libro', '[-1, 2]');
    CREATE TABLE phrases AS
    SELECT * FROM gv_phrase_table('phrase_model', 'phrase_model', '{{"candidates": 2}}');
    CREATE TABLE decoded AS SELECT * FROM gv_decode('phrases', 'ngrams', 'corpus') LIMIT 4;
    CREATE TABLE written AS SELECT 'Casa' AS word, 1 AS count;
"""
STORED_QUERIES = [
    "SELECT gv_chrf(word1, word2) FROM pairs",
    "SELECT gv_logprob('ngrams', 'La casa, è verde'), gv_info('ngrams')",
    "SELECT * FROM ngrams WHERE ngram = 'la casa è' OR rowid BETWEEN 20 AND 22",
]
FILE_CREATIONS = [
    "CREATE VIRTUAL TABLE made USING gv_ngrams(file='model.arpa')",
    "CREATE VIRTUAL TABLE made USING gv_ngrams(corpus='corpus.txt.gz', order=2)",
]
STORED_CALLS = ["""gv_phrase_table('phrase_model', 'phrase_model', '{"refinements": 1}')"""]
TABLE_CALLS = [
    """gv_decode('phrases', 'ngrams', 'corpus', '{"capitals": "written", "beam": 3}')""",
    "gv_refine_phrases('phrases', 'decoded', 'decoded')",
]
WRITERS = ["""gv_train('out', 'corpus', '{"dim": 8, "epochs": 1, "min_count": 1, "threads": 1,
                                          "phrases": 3, "temp_dir": "."}')"""]
