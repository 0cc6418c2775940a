"""Which forms a context map takes for one word in several genders, and in which language."""
import pytest

from trees import conllu

SLAVIC = conllu(
    "onoho/onen/DET/0/root/Case=Gen/Gender=Masc,Neut/sg",
    "oné/onen/DET/0/root/Case=Gen/Gender=Fem/sg",
    "zpíval/zpívat/VERB/0/root/Gender=Masc/sg/past",
    "zpívala/zpívat/VERB/0/root/Gender=Fem,Neut/Number=Plur,Sing/past",
    "zielony//ADJ/0/root/Animacy=Inan/Gender=Masc/sg", "zielona/zielony/ADJ/0/root/Gender=Fem/sg",
    "nowy//ADJ/0/root/Gender=Masc/SubGender=Masc3/sg",
    "nowa/nowy/ADJ/0/root/gender=fem/number=sing")
PAIRS = {"onoho": "oné", "zpíval": "zpívala", "zielony": "zielona", "nowy": "nowa"}
MORPH_IT = "il\til\tART-M:s\nla\tla\tART-F:s\ngita\tgita\tNOUN-F:s\n"
MORPHY = "dem\tder\tART:DEF:DAT:SIN:MAS\nim\tim\tPRP:LOK:DAT\nHaus\tHaus\tSUB:NOM:SIN:NEU\n"


def load(db, path):
    db.run(f"CREATE VIRTUAL TABLE stored USING gv_lexicon(file='{path}')")
    db.run("CREATE TABLE plain AS SELECT * FROM gv_read_lexicon(?)", path)
    db.run("CREATE TABLE vocab AS SELECT DISTINCT form AS word, 5 AS count FROM plain")


def contexts(db, lexicon, scheme, **options):
    return dict(db.rows("SELECT form, context FROM gv_context_map(?, 'vocab', ?, ?)", lexicon,
                        scheme, options))


@pytest.mark.parametrize("lexicon", ["stored", "plain"])
def test_several_genders_animacy_and_subgender(db, write, lexicon):
    load(db, write("t.conllu", SLAVIC))
    assert contexts(db, lexicon, "feminine") == PAIRS
    assert contexts(db, lexicon, "masculine") == {fem: masc for masc, fem in PAIRS.items()}
    neutral = contexts(db, lexicon, "neutral")
    assert all(neutral[masc] == neutral[fem] in (masc, fem) for masc, fem in PAIRS.items())


@pytest.mark.parametrize("lemma, forms", [("<unknown>", 2), ("@card@", 2), ("UNKNOWN", 2000)])
def test_a_placeholder_is_no_lemma(db, lemma, forms):
    db.table("lexicon", "form, lemma, pos, gender, number",
             [(f"w{i}", lemma, "ADJ", ("Masc", "Fem")[i % 2], "Sing") for i in range(forms)])
    db.run("CREATE TABLE vocab AS SELECT form AS word, 5 AS count FROM lexicon")
    assert contexts(db, "lexicon", "lemma") == {}
    assert contexts(db, "lexicon", "feminine") == {f"w{i}": None for i in range(0, forms, 2)}


def test_white_space_is_no_word_and_penn_tags_are_read(db, write):
    path = write("t.conllu", conllu("casa//NOUN/0/root +//SPACE/1/dep dogs/<unk>/NNS/1/dep"))
    assert db.rows("SELECT form, lemma, pos FROM gv_read_lexicon(?)", path) == [
        ("casa", "casa", "NOUN"), ("dogs", "dogs", "NOUN")]


@pytest.mark.parametrize("lexicon", ["stored", "plain"])
@pytest.mark.parametrize("text, language, scheme, form, context", [
    (MORPH_IT, "it", "feminine", "il", "la"), (MORPHY, "de", "lemma", "im", "in der")],
    ids=["morph-it", "morphy"])
def test_native_tags_give_the_language(db, write, lexicon, text, language, scheme, form, context):
    load(db, write("lexicon.txt", text))
    assert db.json("SELECT gv_info('stored')")["language"] == language
    assert contexts(db, lexicon, scheme)[form] == context
    assert contexts(db, lexicon, scheme, language="und").get(form) != context


def test_a_lexicon_that_shows_no_language(db, write):
    load(db, write("lexicon.txt", MORPH_IT))
    db.run("ALTER TABLE plain DROP COLUMN tag")
    assert db.rows("SELECT context, reason FROM gv_context_map('plain', 'vocab', 'feminine')") == [
        (None, "dropped: no candidate in Fem; give the lexicon a language, for its built-in fixes")]
    assert contexts(db, "plain", "feminine", language="ita") == {"il": "la"}
