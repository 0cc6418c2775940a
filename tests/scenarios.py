"""One small, model-written study, and a statement for every function and table that runs on it.

The fault, thread, planner and entry-point tests all go through these, and test_entry_points.py
checks that no function is left out. Each file of scenario_parts/ adds a subject's FILES, TABLES and
statements, under the names used here, and lists in UNTRUSTED those of its functions that the query
entry point leaves out.
"""
import gzip
import importlib
import random

from support import ROOT, blob, connect

PARTS = [importlib.import_module(f"scenario_parts.{path.stem}")
         for path in sorted((ROOT / "tests/scenario_parts").glob("*.py"))]


def added(name):
    return [item for part in PARTS for item in getattr(part, name, [])]


CORPUS = ["Il viaggio è lungo", "La gita è lunga", "il libro è nuovo", "la casa è nuova",
          "il libro lungo e la gita nuova", "la casa lunga e il viaggio nuovo"] * 2
LEXICON = """il il ART-M:s|la il ART-F:s|lungo lungo ADJ:pos+m+s|lunga lungo ADJ:pos+f+s
    |nuovo nuovo ADJ:pos+m+s|nuova nuovo ADJ:pos+f+s|viaggio viaggio NOUN-M:s|gita gita NOUN-F:s
    |libro libro NOUN-M:s|casa casa NOUN-F:s|è essere VER:ind+pres+3+s"""
WORDS = "viaggio gita libro casa il la lungo lunga nuovo nuova mare luna".split()
NOUNS = [("viaggio", "Masc"), ("gita", "Fem"), ("libro", "Masc"), ("casa", "Fem"),
         ("mare", "Masc"), ("luna", "Fem")]
DICTIONARY = [("sell", "vender"), ("buy", "comprar"), ("house", "casa"), ("car", "coche")]


def conllu(*words):
    return "".join(f"{at}\t{form}\t{lemma}\t{pos}\t_\t{feats}\t{head}\t{rel}\t_\t_\n"
                   for at, (form, lemma, pos, feats, head, rel)
                   in enumerate(map(str.split, words), 1)) + "\n"


def treebanks():
    english = spanish = ""
    for verb, verbo in DICTIONARY[:2]:
        for noun, nombre in DICTIONARY[2:]:
            english += conllu(f"{noun} {noun} NOUN _ 3 nsubj:pass", "was be AUX _ 3 aux:pass",
                              f"{verb} {verb} VERB VerbForm=Part 0 root")
            spanish += conllu("se él PRON _ 2 expl:pass",
                              f"{verbo} {verbo} VERB Person=3|VerbForm=Fin 0 root",
                              f"{nombre} {nombre} NOUN Number=Sing 2 nsubj")
    return english, spanish


def files():
    english, spanish = treebanks()
    return {
        "corpus.txt.gz": gzip.compress("\n".join(CORPUS).encode()),
        "lexicon.tsv": "\n".join("\t".join(row.split()) for row in LEXICON.split("|")).encode(),
        "pairs.csv": "word1;word2;score\nviaggio;gita;8,5\nlibro;casa;1\n".encode("utf-16"),
        "nouns.json": b'[{"word": "gita", "gender": "f"}, {"word": "mare", "gender": "m"}]',
        "vectors.vec": b"2 2\na 1 0\nb 0.5 1\n",
        "dictionary.tsv": "".join(f"{en}\t{es}\n" for en, es in DICTIONARY).encode(),
        "en.conllu": english.encode(),
        "es.conllu": spanish.encode(),
        **{name: content for part in PARTS for name, content in getattr(part, "FILES", {}).items()},
    }


TABLES = """
    CREATE TABLE corpus AS SELECT text FROM gv_read_text('{0}/corpus.txt.gz');
    CREATE TABLE vocab AS SELECT * FROM gv_vocab('corpus');
    CREATE VIRTUAL TABLE lexicon USING gv_lexicon(file='{0}/lexicon.tsv', language=it);
    CREATE TABLE map AS SELECT * FROM gv_context_map('lexicon', 'vocab', 'feminine');
    CREATE TABLE contexts AS SELECT * FROM gv_context_pairs('corpus', '{{"min_count": 1}}');
    CREATE TABLE pairs AS SELECT * FROM gv_read_pairs('{0}/pairs.csv');
    CREATE TABLE same AS SELECT word AS source, word AS target FROM model;
    CREATE TABLE dictionary AS SELECT * FROM gv_read_dictionary('{0}/dictionary.tsv');
    CREATE TABLE treebank AS SELECT * FROM gv_read_conllu('{0}/es.conllu');
    CREATE TABLE triples AS SELECT * FROM gv_triples('{0}/en.conllu', 'en');
    CREATE TABLE en AS SELECT * FROM gv_triple_counts('{0}/en.conllu', 'en');
    CREATE TABLE es AS SELECT * FROM gv_triple_counts('treebank', 'es');
    UPDATE en SET count = 7 + rowid * rowid * 9 % 20;
    UPDATE es SET count = 8 + rowid * rowid * 9 % 20;
    CREATE VIRTUAL TABLE space USING gv_space(
        source=en, target=es, dictionary=dictionary, languages='en-es');
    CREATE VIRTUAL TABLE spanish USING gv_lexicon(file='{0}/es.conllu', language=es);
    CREATE TABLE forms AS SELECT * FROM spanish;
    CREATE TABLE compare_results AS SELECT 'compare' AS name, 'own' AS subset, '/a/b.vec' AS model,
        2 AS pairs, 0.5 AS rho, 6 AS nouns, 0.1 AS noun_gap, -0.1 AS low, 0.3 AS high;
""" + "".join(getattr(part, "TABLES", "") for part in PARTS) + "VACUUM;"


def build(folder):
    """Writes the files into `folder`, and the database beside them."""
    for name, content in files().items():
        (folder / name).write_bytes(content)
    db = connect(folder / "study.db")
    db.execute("PRAGMA page_size = 1024")
    db.execute("PRAGMA synchronous = OFF")
    rng = random.Random(1)
    db.model("model", WORDS, [[rng.gauss(0, 1) for _ in range(4)] for _ in WORDS])
    for output in "out", "out2":
        db.model(output)
        db.run(f"INSERT INTO {output} VALUES ('old', ?, 1)", blob([1, 2]))
    db.table("nouns", "word, gender", NOUNS)
    db.executescript(TABLES.format(folder))
    db.close()
    return folder / "study.db"


TRIPLE = "'nsubj_PP', 'sell', 'house'"
TRAIN = '"dim": 64, "epochs": 2, "negative": 2, "min_count": 1, "sample": 0, "temp_dir": "."'

# Table functions that take only values and gramvec's tables, or ordinary tables, or files.
STORED_CALLS = [
    "gv_help('gv_nearest')",
    "gv_tokenize('Dell’acqua, John''s città')",
    """gv_tokenize('A b-c', '{"pattern": "\\\\S+"}')""",
    "gv_nearest('model', 'Gita', 4)",
    """gv_nearest('model', gv_vector('model', 'il'), 2, '{"among": ["casa", "la", "libro"]}')""",
    f"gv_candidates('space', {TRIPLE})",
    f"gv_preferences('space', 'source', {TRIPLE}, 'head')",
    f"gv_sense('space', 'source', {TRIPLE}, 'dep')",
    f"gv_translate('space', {TRIPLE})",
] + added("STORED_CALLS")
TABLE_CALLS = [
    "gv_vocab('corpus')",
    "gv_nouns('lexicon', 'vocab')",
    "gv_context_map('lexicon', 'vocab', 'feminine')",
    "gv_context_map('lexicon', 'vocab', 'lemma')",
    """gv_context_map('lexicon', 'vocab', 'neutral', '{"corpus": "corpus", "fixes": null}')""",
    """gv_context_pairs('corpus', '{"min_count": 1, "window": 1, "context_map": "map"}')""",
    "gv_nearest_all('model', 'nouns', 2)",
    "gv_rank_all('model', 'pairs')",
    "gv_gender_effect('model', 'nouns')",
    "gv_gap_by_noun('model', 'nouns')",
    "gv_leaks('corpus', 'nouns')",
    "gv_induce('model', 'model', 'nouns', 2)",
    "gv_passives('treebank', 'es')",
    "gv_triples('treebank', 'es')",
    "gv_to_ud('treebank')",
    """gv_triple_counts('treebank', 'es', '{"se": "rules", "multiwords": "dictionary"}')""",
    "gv_translate_sentences('space', 'triples')",
] + added("TABLE_CALLS")
FILE_CALLS = [
    "gv_read_text('*.txt.gz')",
    "gv_read_lexicon('lexicon.tsv')",
    "gv_read_lexicon('e?.conllu')",
    "gv_read_vectors('vectors.vec')",
    "gv_read_pairs('pairs.csv')",
    "gv_read_dictionary('dictionary.tsv')",
    "gv_read_nouns('nouns.json')",
    "gv_read_conllu('es.conllu')",
] + added("FILE_CALLS")

STORED_QUERIES = [f"SELECT * FROM {call}" for call in STORED_CALLS] + [
    "SELECT gv_fold('ÈA\u0301'), gv_language('deu'), gv_version(), length(gv_build()) > 0",
    "SELECT gv_info('model'), gv_info('lexicon'), gv_info('space')",
    "SELECT hex(gv_add(vector, gv_sub('[1, 2, 3, 4]', gv_normalize(vector)))) FROM model LIMIT 2",
    "SELECT gv_dot('[1, 2]', gv_from_json('[3, 4]')), gv_cosine('[1, 0]', '[1, 1]')",
    "SELECT gv_to_json(gv_mean(vector)) FROM model",
    "SELECT gv_similarity('model', word1, word2), gv_rank('model', word1, word2) FROM pairs",
    "SELECT gv_gap(count, rowid % 2), gv_gap_interval(count, rowid % 2), "
    "gv_spearman(count, rowid), gv_gap_reduction(3, 2, 1) FROM vocab",
    "SELECT gv_reduction_interval(count, rowid % 3, 0) FROM vocab",
    "SELECT form, pos, hex(vector) FROM nouns JOIN lexicon ON form = nouns.word "
    "JOIN model USING (word)",
    "SELECT count(options) > 0 FROM gv_help()",
    "SELECT * FROM space",
    "SELECT word FROM model WHERE word IN (1, 'gita') OR rowid > 9",
    f"SELECT gv_ct_score('space', {TRIPLE}, 'nsubj_RP', 'vender', 'casa')",
    """SELECT gv_realize('spanish', 'nsubj_PP', 'vender', 'casa', '{"agent": "el banco"}')""",
    "SELECT gv_realize('forms', 'nsubj_RP', 'vender', 'coche')",
] + added("STORED_QUERIES")
TABLE_QUERIES = [f"SELECT * FROM {call}" for call in TABLE_CALLS] + [
    "SELECT gv_rewrite(text, 'map') FROM corpus LIMIT 2",
    "SELECT gv_report()",
] + added("TABLE_QUERIES")
FILE_QUERIES = [f"SELECT * FROM {call}" for call in FILE_CALLS] + [
    "SELECT * FROM gv_vocab('corpus.txt.gz')",
    """SELECT gv_cache('{"megabytes": 1}') ->> 'megabytes'""",
    "SELECT * FROM gv_triples('en.conllu', 'en')",
    "SELECT gv_write_vectors('model', 'written.vec')",
    "SELECT gv_write_vectors('model', 'a.csv.gz'), gv_write_vectors('model', 'a.npy.gz')",
    """SELECT gv_write_vectors('model', 'written.bin', '{"format": "binary"}')""",
] + added("FILE_QUERIES")
QUERIES = STORED_QUERIES + TABLE_QUERIES + FILE_QUERIES

# Reports hold timings, so only their presence is compared.
WRITERS = [f"SELECT {call} IS NOT NULL" for call in [
    f"""gv_train('out', 'corpus.txt.gz', '{{{TRAIN}, "threads": 1, "context_map": "map",
        "context_vectors": "out2"}}')""",
    f"""gv_train('out', 'contexts', '{{{TRAIN}, "threads": 1}}')""",
    "gv_debias('out', 'model', 'pairs', 'nouns')",
    "gv_erase('out', 'model', 'nouns')",
    """gv_align('out', 'model', 'model', 'same', '{"refinements": 1}')""",
] + added("WRITERS")]
FILE_CREATIONS = [
    "CREATE VIRTUAL TABLE made USING gv_vectors(file='vectors.vec')",
    "CREATE VIRTUAL TABLE made USING gv_lexicon(file='lexicon.tsv')",
] + added("FILE_CREATIONS")
CHANGES = WRITERS + FILE_CREATIONS + [
    "SELECT r = r FROM (SELECT gv_erase('out', 'model', 'nouns') AS r FROM pairs) LIMIT 1",
    "CREATE VIRTUAL TABLE made USING gv_space("
    "source=en, target=es, dictionary=dictionary, languages='en-es', preset=paper)",
    "INSERT INTO out SELECT word, '[3, 4]', count FROM vocab",
    "REPLACE INTO out SELECT word, gv_add(gv_vector('out', 'OLD'), '[1, 1]'), 1 "
    "FROM (SELECT 'old' AS word UNION ALL SELECT word FROM nouns)",
    "INSERT INTO lexicon(form, lemma, pos) VALUES ('e', 'e', 'CCONJ')",
    "UPDATE lexicon SET lemma = 'x', pos = 'X' WHERE lemma = 'lungo'",
    "UPDATE lexicon SET form = 'x', pos = 'X' WHERE rowid = 2",
    "DELETE FROM lexicon WHERE form = 'la'",
] + added("CHANGES")

# It commits step by step, so only its results are all or nothing.
STUDY = """SELECT gv_study('compare', '{"vectors": "model", "pairs": "pairs.csv", "nouns": "nouns",
                                        "progress": false}') IS NOT NULL"""

# Everything that a change could touch.
STATE = """SELECT name FROM sqlite_master ORDER BY name;
    SELECT word, hex(vector), count FROM out; SELECT word, hex(vector) FROM out2;
    SELECT gv_info('out') ->> 'made_by'; SELECT word FROM gv_nearest('out', 'gita', 1);
    SELECT rowid, * FROM lexicon; SELECT count(*) FROM lexicon WHERE lemma = 'x' OR form = 'e'"""
