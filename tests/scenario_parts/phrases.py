"""Language models, and phrase-based translation."""
FILES = {"model.arpa": b"\\data\\\nngram 1=3\nngram 2=1\n\\1-grams:\n-99 <s> -0.3\n-0.5 </s>\n"
                       b"-0.2 casa -0.1\n\\2-grams:\n-0.1 <s> casa\n\\end\\\n"}
TABLES = "CREATE VIRTUAL TABLE ngrams USING gv_ngrams(corpus=corpus, punctuation=true);"
STORED_QUERIES = [
    "SELECT gv_logprob('ngrams', 'La casa, è verde'), gv_info('ngrams')",
    "SELECT * FROM ngrams WHERE ngram = 'la casa è' OR rowid BETWEEN 20 AND 22",
]
FILE_CREATIONS = [
    "CREATE VIRTUAL TABLE made USING gv_ngrams(file='model.arpa')",
    "CREATE VIRTUAL TABLE made USING gv_ngrams(corpus='corpus.txt.gz', order=2)",
]
