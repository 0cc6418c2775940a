"""Tag sets as tables: the built-in ones of full-form lexicons, and a user's own."""
import collections

import pytest

from support import DATA, ROOT

BUILT_IN = {
    "dicollecte": [
        ("J f s", "ADJ", "Gender=Fem|Number=Sing"),
        ("N e sp", "NOUN", None),
        ("V etre sub impa 3 p", "AUX", "Mood=Sub|Number=Plur|Person=3|Tense=Imp|VerbForm=Fin"),
        ("V ppa m p", "VERB", "Gender=Masc|Number=Plur|Tense=Past|VerbForm=Part"),
        ("C sub", "SCONJ", None)],
    "aot": [
        ("NN:Inanim:Fem:Sin:V", "NOUN", "Animacy=Inan|Case=Acc|Gender=Fem|Number=Sing"),
        ("NN:Inanim::PL:P", "NOUN", "Animacy=Inan|Case=Loc|Number=Plur"),
        ("ADJ:Posit:Neut:R", "ADJ", "Case=Gen|Degree=Pos|Gender=Neut|Number=Sing"),
        ("VB:Real:INTR:IMPFV:PL:P1", "VERB",
         "Aspect=Imp|Mood=Ind|Number=Plur|Person=1|Subcat=Intr|Tense=Pres|VerbForm=Fin")],
    "morfologik": [
        ("subst:sg:gen:m3", "NOUN", "Animacy=Inan|Case=Gen|Gender=Masc|Number=Sing"),
        ("adj:sg:nom.voc:n1.n2:com", "ADJ", "Case=Nom,Voc|Degree=Cmp|Gender=Neut|Number=Sing"),
        ("verb:fin:pl:pri:perf:refl", "VERB",
         "Aspect=Perf|Mood=Ind|Number=Plur|Person=1|Tense=Fut|VerbForm=Fin"),
        ("verb:fin:pl:pri:imperf:refl", "VERB",
         "Aspect=Imp|Mood=Ind|Number=Plur|Person=1|Tense=Pres|VerbForm=Fin")],
    "eagles": [
        ("NCFP000", "NOUN", "Gender=Fem|Number=Plur"),
        ("AQ0CS0", "ADJ", "Number=Sing"),
        ("VMP00PF", "VERB", "Gender=Fem|Number=Plur|Tense=Past|VerbForm=Part"),
        ("VSIC1S0", "AUX", "Mood=Cnd|Number=Sing|Person=1|VerbForm=Fin"),
        ("SPS00+DI0FS0", "ADP", "Gender=Fem|Number=Sing|PronType=Ind")],
}


def lexicon(write, *tags):
    return write("lexicon.tsv", "".join(f"form\tstem\t{tag}\n" for tag in tags))


def read(db, path, **options):
    return db.rows("SELECT tag, pos, feats FROM gv_read_lexicon(?, ?)", path, options)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_built_in_tag_set_is_found_and_is_a_table_like_a_users(db, write, name):
    path = lexicon(write, *(row[0] for row in BUILT_IN[name]))
    table = str(ROOT / f"sql/languages/tags/{name}.tsv")
    for options in {}, {"format": name}, {"tags": table}:
        assert read(db, path, **options) == BUILT_IN[name]
    unknown = lexicon(write, *(row[0] for row in BUILT_IN[name]), "Qz9")
    message = db.error("SELECT * FROM gv_read_lexicon(?)", unknown)
    assert "'Qz9' is not a tag" in message and f"line {len(BUILT_IN[name]) + 1}" in message


def test_a_contractions_lemmas_are_joined_by_spaces(db, write):
    path = write("lexicon.tsv", "ao\ta+o\tSPS00+DA0MS0\nc++\tc++\tNCMS000\n")
    assert db.column("SELECT lemma FROM gv_read_lexicon(?)", path) == ["a o", "c++"]


def test_joined_analyses_become_rows(db, write):
    path = lexicon(write, "conj+zzz+prep:nom", "qub")
    assert db.rows("""SELECT pos, tag, line FROM gv_read_lexicon(?, '{"on_error": "skip"}')""",
                   path) == [("CCONJ", "conj", 1), ("ADP", "prep:nom", 1), ("PART", "qub", 2)]


OWN = [("^np", "PROPN", None), ("^n", "NOUN", None), ("!.*", None, None),
       (r"\.f", None, "Gender=Fem"), (r"\.[mf]", None, "Gender=Masc"),
       (r"\.c(\d+)", None, "NounClass=$1"), ("^n.*s$", None, "Number=Sing"),
       (r"[^.]+", None, "Other=$0")]
OWN_ROWS = [("np.f", "PROPN", "Gender=Fem"), ("n.m.f", "NOUN", "Gender=Fem,Masc"),
            ("n.c10.x", "NOUN", "NounClass=10|Other=x"), ("n.m!.f", "NOUN", "Gender=Masc"),
            ("n.f.s", "NOUN", "Gender=Fem|Number=Sing")]


@pytest.mark.parametrize("header", [None, "", "Pattern\tPOS\tfeats\r\n"])
def test_a_users_tag_set(db, write, header):
    path, tags = lexicon(write, *(row[0] for row in OWN_ROWS)), "own"
    db.table("own", "pattern, pos, feats", OWN)
    if header is not None:
        tags = str(write("own.tsv", header + "".join(
            "\t".join(cell or "" for cell in row) + "\r\n" for row in OWN)))
    assert read(db, path, tags=tags) == OWN_ROWS
    db.execute(f"CREATE VIRTUAL TABLE stored USING gv_lexicon(file='{path}', tags='{tags}')")
    assert db.rows("SELECT tag, pos, feats FROM stored") == OWN_ROWS
    assert str(path.parent) not in db.value("SELECT gv_info('stored')")


def test_a_tag_set_whose_header_lacks_the_pattern(db, write):
    tags = str(write("own.tsv", "pos\tfeats\nNOUN\tNumber=Sing\n"))
    assert "no column 'pattern'" in db.error("SELECT * FROM gv_read_lexicon(?, ?)",
                                             lexicon(write, "n"), {"tags": tags})


def test_a_users_tag_set_translates_a_treebanks_xpos(db, write):
    db.table("own", "pattern, pos, feats", OWN)
    path = write("a.conllu", "1\tx\tx\t_\tn.m.f\t_\t0\troot\t_\t_\n\n")
    assert read(db, path, tags="own") == [OWN_ROWS[1]]


@pytest.mark.parametrize("row, cause", [
    (("(n", "NOUN", None), "the pattern '(n' is wrong"),
    (("n", "Noun2", None), "the pos 'Noun2'"),
    (("n", "NOUN", "Fem"), "'Fem' is not Key=Value"),
    (("n", "NOUN", "Gender=F"), "the gender 'F'"),
    (("n", "NOUN", "Case=$1"), "no group for $1"),
    (("", "NOUN", None), "the pattern is empty"),
    (("v", "VERB", None), "is not a tag of the given tag set"),
    (("(n+)+[xy]", "NOUN", None), "match limit"),
])
def test_a_bad_tag_set_says_why(db, write, row, cause):
    db.table("own", "pattern, pos, feats", [row])
    assert cause in db.error("""SELECT * FROM gv_read_lexicon(?, '{"tags": "own"}')""",
                             lexicon(write, "n" * 40))


@pytest.mark.data
@pytest.mark.parametrize("language, treebank", [
    ("fr", "languages/fr/treebank"), ("pl", "languages/pl/treebank"),
    ("pt", "languages/pt/treebank"), ("ru", "languages/ru/treebank"),
    ("es", "transfer/es_gsd-dev")])
def test_a_real_lexicon_has_the_genders_of_a_treebanks_nouns(db, language, treebank):
    query = ("SELECT DISTINCT form, gender FROM gv_read_lexicon(?) "
             "WHERE pos = 'NOUN' AND gender NOTNULL")
    known = collections.defaultdict(set)
    for form, gender in db.rows(query, DATA / f"languages/{language}/lexicon.tsv.zst"):
        known[form].add(gender)
    agreed = [gender in known[form] for form, gender
              in db.rows(query, DATA / f"{treebank}.conllu.zst") if form in known]
    assert len(agreed) > 1500 and sum(agreed) / len(agreed) > 0.96
