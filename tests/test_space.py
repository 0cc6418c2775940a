"""USING gv_space: its weights, its inputs and its stored form."""
import collections
import random

import numpy as np
import pytest
import scipy.special

import spaces
import support
from spaces import DICTIONARY, ENGLISH, SPANISH

PRESETS = {"ppmi": (3, 2000), "paper": (5, 500)}
ALL_ROWS = "SELECT * FROM {} ORDER BY side, word, pos, dimension"


def associate(matrix, preset):
    rows, columns, total = matrix.sum(1, keepdims=True), matrix.sum(0, keepdims=True), matrix.sum()
    with np.errstate(divide="ignore", invalid="ignore"):
        if preset == "ppmi":
            damped = columns ** 0.75
            return np.nan_to_num(np.log(matrix * damped.sum() / (rows * damped))).clip(0)
        cells = [(matrix, rows, columns), (rows - matrix, rows, total - columns),
                 (columns - matrix, total - rows, columns),
                 (total - rows - columns + matrix, total - rows, total - columns)]
        g2 = 2 * sum(scipy.special.rel_entr(cell, a * b / total) for cell, a, b in cells)
    return np.where(matrix * total > rows * columns, g2, 0)


def contexts_of(rows, threshold):
    """{(rel, pattern, word): {the word seen in that context: count}}"""
    frequency = collections.Counter()
    for _, head, _, dep, _, _, count in rows:
        frequency.update({head: count, dep: count})
    contexts = collections.defaultdict(collections.Counter)
    for rel, head, _, dep, _, _, count in rows:
        if min(frequency[head], frequency[dep]) >= threshold:
            contexts[rel, "{}(_, {}/NOUN)", dep][head] += count
            contexts[rel, "{}({}/VERB, _)", head][dep] += count
    return contexts


def weigh(columns, preset):
    """{word: {column: weight}} from {column: {word: count}}"""
    words = {word: i for i, word in enumerate(sorted(set().union(*columns.values())))}
    matrix = np.zeros((len(words), len(columns)))
    for at, column in enumerate(columns.values()):
        matrix[[words[word] for word in column], at] = list(column.values())
    names, weights = list(columns), associate(matrix, preset)
    return {word: {names[at]: weights[i, at] for at in np.flatnonzero(weights[i])}
            for word, i in words.items()}


@pytest.mark.parametrize("preset", PRESETS)
def test_weights_are_those_of_the_counts(db, preset):
    english, spanish, dictionary = tables = spaces.random_tables()
    spaces.load(db, *tables)
    spaces.build(db, preset=preset)
    threshold, most = PRESETS[preset]
    source, target = contexts_of(english, threshold), contexts_of(spanish, threshold)
    translations = collections.defaultdict(list)
    for word, translation, _ in dictionary:
        translations[word].append(translation)
    expected = weigh({
        f"{pattern.format(rel, word)} = {pattern.format(other_rel, other)}":
            seen + target[other_rel, pattern, other]
        for (rel, pattern, word), seen in source.items() for other in translations[word]
        for other_rel in (spaces.PASSIVES if rel == "nsubj_PP" else [rel])
        if (other_rel, pattern, other) in target}, preset)
    stored = collections.defaultdict(dict)
    for side, word, pos, dimension, weight in db.rows("SELECT * FROM space"):
        assert (side[0], pos[0]) == ("s" if word[0] == "e" else "t", word[1].upper())
        stored[word][dimension] = weight
    assert set(stored) == {word for word, vector in expected.items() if vector}
    for word, vector in stored.items():
        weights = list(vector.values())
        assert np.allclose(weights, [expected[word][name] for name in vector], 1e-5, 1e-9)
        assert np.allclose(sorted(weights), sorted(expected[word].values())[-most:], 1e-5, 1e-9)
    assert preset == "ppmi" or max(map(len, stored.values())) == most

    context = ("obj", "{}(_, {}/NOUN)", "en0")
    associations = weigh(source, preset)
    rivals = {verb: associations[verb].get(context, 0) for verb in source[context] if verb != "ev1"}
    listed = db.rows("SELECT word, weight FROM gv_preferences('space', 'source', 'obj', 'ev1',"
                     " 'en0', 'head')")
    assert len(rivals) > len(listed) == 50
    assert [weight for _, weight in listed] == pytest.approx(sorted(rivals.values())[::-1][:50])
    assert dict(listed) == pytest.approx({word: rivals[word] for word, _ in listed})


def test_repeated_rows_add_up_in_any_order(db):
    spaces.load(db)
    shards = [(*row[:-1], part) for row in ENGLISH for part in (1, 0, row[-1] - 1)]
    random.Random(1).shuffle(shards)
    db.table("shards", spaces.COUNT_COLUMNS, shards)
    db.table("backwards", "source, target, pos", DICTIONARY[::-1])
    db.execute("CREATE VIEW fewer AS SELECT * FROM en WHERE dep <> 'flu'")
    spaces.build(db)
    spaces.build(db, "same", source="shards", dictionary="backwards")
    spaces.build(db, "other", source="fewer")
    assert db.rows("SELECT * FROM same") == db.rows("SELECT * FROM space")
    first, same, other = (db.json("SELECT gv_info(?)", name)["input_hash"]
                          for name in ("space", "same", "other"))
    assert first == same != other


def test_info(db):
    spaces.load(db)
    spaces.build(db, preset="paper")
    info = db.json("SELECT gv_info('space')")
    assert (info["kind"], info["rows"]) == ("gv_space", db.value("SELECT count(*) FROM space"))
    assert info["dim"] >= db.value("SELECT count(DISTINCT dimension) FROM space") > 0
    assert (info["options"]["preset"], info["options"]["min_count"]) == ("paper", 5)
    assert info["report"]["target"]["triples"] == sum(row[-1] for row in SPANISH)
    assert info["report"]["source"]["vectors"] == db.value(
        "SELECT count(DISTINCT word) FROM space WHERE side = 'source'")


def test_min_count_admits_a_small_corpus(db):
    spaces.load(db, spaces.counts("obj catch ball 1; obj sell house 1"),
                spaces.counts("obj coger pelota 1; obj vender casa 1"))
    spaces.build(db)
    spaces.build(db, "small", min_count=1)
    score = "SELECT gv_ct_score(?, 'obj', 'sell', 'house', 'obj', 'vender', 'casa')"
    assert db.rows("SELECT * FROM space") == [] and db.value(score, "space") is None
    assert db.value(score, "small") == pytest.approx(1)


def test_a_dictionary_needs_no_pos_and_is_folded(db):
    spaces.load(db)
    db.execute("CREATE VIEW induced AS SELECT upper(source) AS source, target, 0.5 AS score"
               " FROM dict UNION ALL VALUES ('ball', 'vender', 0.1)")
    spaces.build(db)
    spaces.build(db, "untagged", dictionary="induced")
    assert db.rows(ALL_ROWS.format("untagged")) == db.rows(ALL_ROWS.format("space"))
    candidates = "SELECT target_head, target_dep FROM gv_candidates('untagged', 'obj', ?, ?)"
    assert db.rows(candidates, "throw", "ball") == [("lanzar", "baile"), ("lanzar", "pelota")]
    assert db.rows(candidates, "whittle", "spoon") == [("tallar", "cuchara")]


def test_equivalents_replace_the_built_in_ones_by_relation(db):
    spaces.load(db)
    db.table("mine", "source_rel, target_rel", [("nsubj_PP", "nsubj_RP"), ("nsubj_PP", "obj")])
    db.table("nothing", "source_rel, target_rel", [])
    spaces.build(db, equivalents="mine")
    spaces.build(db, "plain", equivalents="nothing", languages="en-gl")
    rels = "SELECT target_rel FROM gv_candidates(?, ?, ?, 'house')"
    assert db.column(rels, "space", "nsubj_PP", "sell") == ["nsubj_RP", "obj"]
    assert db.column(rels, "space", "obj", "sell") == ["obj"]
    assert db.column(rels, "space", "obl:in", "sell") == ["obl:en"]
    assert db.column(rels, "plain", "nsubj_PP", "sell") == ["nsubj_PP"]
    assert db.column(rels, "plain", "obl:in", "sell") == []


def test_it_stands_alone_and_serves_views(tmp_path):
    db = support.connect(tmp_path / "space.db")
    spaces.load(db)
    spaces.build(db, "draft")
    query = """SELECT *, gv_ct_score('{0}', 'obj', 'catch', 'ball', 'obj', target_head, target_dep)
               FROM gv_translate('{0}', 'obj', 'catch', 'ball')"""
    before = db.rows(query.format("draft"))
    db.executescript(f"""DROP TABLE en; DROP TABLE es; DROP TABLE dict;
        ALTER TABLE draft RENAME TO space; CREATE VIEW best AS {query.format("space")}; VACUUM""")
    assert "read-only" in db.error("DELETE FROM space")
    db.close()
    db = support.connect(tmp_path / "space.db", query_only=True)
    assert db.rows("SELECT * FROM best") == before != []
    db.close()


def test_look_ups_agree_with_a_scan(db):
    spaces.load(db)
    spaces.build(db)
    rows = db.rows("SELECT rowid, * FROM space")
    by_word = "SELECT rowid, * FROM space WHERE word = 'plan'"
    assert db.rows(by_word) == [row for row in rows if row[2] == "plan"] != []
    assert "INDEX 1" in db.rows("EXPLAIN QUERY PLAN " + by_word)[0][-1]
    assert db.rows("SELECT rowid, * FROM space WHERE rowid = ?", rows[17][0]) == [rows[17]]


def test_a_rebuilt_space_is_read_afresh(db):
    spaces.load(db)
    heads = "SELECT DISTINCT target_head FROM gv_candidates('space', 'obj', 'catch', 'ball')"
    spaces.build(db)
    assert db.column(heads) == ["coger", "contraer"]
    db.executescript("DROP TABLE space; DELETE FROM dict WHERE target = 'coger'")
    spaces.build(db)
    assert db.column(heads) == ["contraer"]


@pytest.mark.parametrize("change, arguments, message", [
    ("", {"target": None}, "argument 'target' is missing"),
    ("", {"source": "nowhere"}, "nowhere"),
    ("", {"source": "dict"}, "table 'dict' has no column 'rel'"),
    ("", {"preset": "best"}, "ppmi, paper"),
    ("", {"min_count": 0}, "min_count"),
    ("", {"languages": "english"}, "must be two codes"),
    ("", {"languages": "en-gl"}, "no equivalents are built in for languages 'en-gl'"),
    ("", {"source": "es", "target": "en", "dictionary": "dict"}, "check its direction"),
    ("DELETE FROM es", {}, "the target table has no counts"),
    ("UPDATE en SET count = -1 WHERE rowid = 3", {}, "table 'en', row 3: column 'count' cannot"),
    ("UPDATE en SET count = 1e12", {}, "limit of 10^12"),
    ("UPDATE es SET dep = NULL WHERE rowid = 2", {}, "table 'es', row 2: column 'dep' is NULL"),
    ("UPDATE es SET dep = hex(zeroblob(40000))", {}, "64 KiB"),
    ("UPDATE dict SET pos = 'vblex'", {}, "table 'dict', row 1: 'vblex' is not a UPOS tag"),
    ("CREATE TABLE c AS SELECT 'casa' AS lemma, 'nice' AS class", {"classes": "c"}, "'nice'"),
])
def test_bad_input_is_named_and_leaves_nothing(db, change, arguments, message):
    spaces.load(db, dictionary=[entry for entry in DICTIONARY if entry[0] != entry[1]])
    db.executescript(change)
    assert message in db.error(spaces.creation(**arguments))
    assert db.rows("SELECT name FROM sqlite_master WHERE name LIKE 'space%'") == []


READ_EVERYTHING = """SELECT count(*) FROM gv_translate('space', 'nsubj_PP', 'sell', 'house')
    UNION ALL SELECT count(*) FROM gv_sense('space', 'source', 'obj', 'sell', 'house', 'dep')
    UNION ALL SELECT count(*) FROM space"""


@pytest.fixture
def unguarded():
    db = support.connect(defensive=False)
    spaces.load(db)
    spaces.build(db)
    yield db
    db.close()


@pytest.mark.parametrize("damage", [
    "DELETE FROM space_gvheader",
    "UPDATE space_gvheader SET words = 100000000",
    "UPDATE space_gvheader SET relations = relations + 1",
    "UPDATE space_gvheader SET smoothing = 'much'",
    "UPDATE space_gvrelations SET rel = 'z' WHERE id = 0",
    "UPDATE space_gvrelations SET facts = x'01ffff03'",
    "DELETE FROM space_gvwords WHERE word = 'vender'",
    "UPDATE space_gvwords SET side = 'middle' WHERE word = 'casa'",
    "UPDATE space_gvwords SET pos = 'thing' WHERE word = 'casa'",
    "UPDATE space_gvwords SET facts = substr(facts, 1, length(facts) - 1)",
    "UPDATE space_gvvectors SET vector = x'01000000c07f'",  # NaN
    "UPDATE space_gvvectors SET vector = x'02000000803f000000803f'",  # a dimension twice
    "UPDATE space_gvvectors SET vector = x'01ff7f0000803f'",  # no such dimension
    "UPDATE space_gvvectors SET vector = 7",
    "DELETE FROM space_gvdimensions WHERE id = 3",
    "UPDATE space_gvdimensions SET name = x'ff'",
])
def test_damage_is_an_error(unguarded, damage):
    unguarded.execute(damage)
    assert "table 'space' is damaged" in unguarded.error(READ_EVERYTHING)
    unguarded.execute("DROP TABLE space")


def test_changed_bytes_are_refused_or_read_within_bounds(unguarded):
    chance, refused = random.Random(1), 0
    cells = [("space_gvwords", "facts", id, blob) for id, blob in unguarded.rows(
        "SELECT id, facts FROM space_gvwords WHERE word IN ('sell', 'house', 'vender', 'casa')")]
    cells += [("space_gvrelations", "facts", id, blob) for id, blob in unguarded.rows(
        "SELECT id, facts FROM space_gvrelations WHERE rel LIKE 'nsubj_%'")]
    for generation in range(300):
        table, column, id, blob = chance.choice(cells)
        changed = bytearray(blob)
        changed[chance.randrange(len(blob))] = chance.choice([0, 1, 2, 40, 127, 128, 255])
        update = f"UPDATE {table} SET {column} = ? WHERE id = ?"
        unguarded.run(update, bytes(changed), id)
        unguarded.run("UPDATE space_gvmeta SET generation = ?", generation)
        try:
            unguarded.rows(READ_EVERYTHING)
        except unguarded.DatabaseError as error:
            assert "is damaged" in str(error)
            refused += 1
        unguarded.run(update, blob, id)
    assert refused > 100
