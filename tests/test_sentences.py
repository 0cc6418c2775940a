"""gv_generate and gv_generate_tree, on the sample's counts with a few more words."""
import os
import random
import warnings

import pytest

import gramvec
from support import DATA, ROOT, connect
from test_python_parsing import Pipeline
from trees import conllu

SAMPLES = ROOT / "samples/transfer"
WORDS = {
    "VERB": "help:ayudar bear:soportar grow:crecer reach:llegar marry:casar say:decir sing:cantar "
            "send:enviar see:ver invest:invertir visit:visitar want:querer locate:situar",
    "NOUN": "family:familia staff:personal wheat:trigo city:ciudad people:pueblo man:hombre "
            "email:correo hunger:hambre capital:capital year:año",
    "X": "hong+kong:kong",
    "ADJ": "red:rojo orthodox:ortodoxo unorthodox:ortodoxo",
}
FORMS = [("rojo", "rojo", "ADJ", "Gender=Masc|Number=Sing"),
         ("rojas", "rojo", "ADJ", "Gender=Fem|Number=Plur"),
         ("hambre", "hambre", "NOUN", "Number=Sing"),
         ("capital", "capital", "NOUN", "Gender=Masc|Number=Sing"),
         ("capital", "capital", "NOUN", "Gender=Fem|Number=Sing"),
         ("operación", "operación", "NOUN", "Gender=Fem|Number=Sing")]
SPANISH = [
    "invirtió/invertir/VERB/0/root el//DET/3/det/Definite=Def/Gender=Masc capital//NOUN/1/obj/sg",
    "visitó/visitar/VERB/0/root la/el/DET/3/det/Definite=Def/Gender=Fem capital//NOUN/1/obj/sg",
    "llegó/llegar/VERB/0/root a//ADP/3/case casa//NOUN/1/obl/sg",
    "le//PRON/2/iobj dijo/decir/VERB/0/root algo//PRON/2/obj",
    "ayudó/ayudar/VERB/0/root al//ADP/3/case rey//NOUN/1/obj/sg",
    "se//PRON/2/expl:pass ayudó/ayudar/VERB/0/root a//ADP/4/case familias/familia/NOUN/2/obj/pl",
]
BUILD = f"""
    CREATE TABLE dict AS
        SELECT source, target, pos FROM gv_read_dictionary('{SAMPLES}/dictionary.tsv')
        UNION ALL SELECT * FROM more_words;
    CREATE TABLE forms AS
        SELECT form, lemma, pos, feats FROM gv_read_lexicon('{SAMPLES}/lexicon.tsv')
        UNION ALL SELECT * FROM more_forms;
    CREATE TABLE trees AS SELECT * FROM gv_read_conllu('{SAMPLES}/es.conllu')
        UNION ALL SELECT * FROM more_trees;
    CREATE TABLE en AS SELECT * FROM gv_triple_counts('{SAMPLES}/en.conllu', 'en');
    CREATE TABLE es AS SELECT * FROM gv_triple_counts('trees', 'es');
    CREATE VIRTUAL TABLE space USING gv_space(source=en, target=es, dictionary=dict);
    CREATE VIRTUAL TABLE grammar USING gv_grammar(treebank=trees, lexicon=forms, language=es);"""

# A word is form:head:relation, with its lemma, part of speech and features from here.
LEXICON = {entry.split("/")[0]: entry.split("/")[1:] for entry in """
    the//DET a//DET no//DET my//PRON not//PART never//ADV always//ADV and//CCONJ or//CCONJ
    but//CCONJ to//PART by//ADP in//ADP of//ADP on//ADP 's//PART that//PRON it//PRON she//PRON
    we//PRON them//PRON him//PRON nothing//PRON there//PRON two//NUM 1,250.5//NUM 5//NUM 1999//NUM
    ?//PUNCT ,//PUNCT -//PUNCT "//PUNCT %//SYM old//ADJ ago//ADV million//NUM one//NUM which//PRON
    who//PRON all//DET 21st//ADJ was/be/AUX/past were/be/AUX/past is/be/AUX/pres are/be/AUX/pres
    be//AUX/inf been/be/AUX/past/part being/be/AUX/VerbForm=Ger has/have/AUX/pres have//AUX/inf
    had/have/AUX/past did/do/AUX/past will//AUX would//AUX can//AUX must//AUX should//AUX
    might//AUX sold/sell/VERB/past/part bought/buy/VERB/past/part born/bear/VERB/past/part
    given/give/VERB/past/part helped/help/VERB/past/part fired/fire/VERB/past/part
    grown/grow/VERB/past/part seen/see/VERB/past/part reached/reach/VERB/past/part
    married/marry/VERB/past/part arrested/arrest/VERB/past/part said/say/VERB/past/part
    sent/send/VERB/past/part invested/invest/VERB/past/part visited/visit/VERB/past/part
    located/locate/VERB/past/part sing//VERB/inf sell//VERB/inf give//VERB/inf buys/buy/VERB/pres
    wants/want/VERB/pres says/say/VERB/pres exist/be/VERB/pres selling/sell/VERB/VerbForm=Ger
    likes/like/VERB/pres frobbed/frob/VERB/past/part house//NOUN/sg houses/house/NOUN/pl
    king//NOUN/sg car//NOUN/sg families/family/NOUN/pl staff//NOUN/sg wheat//NOUN/sg city//NOUN/sg
    children/child/NOUN/pl books/book/NOUN/pl people//NOUN/pl man//NOUN/sg letter//NOUN/sg
    email//NOUN/sg hunger//NOUN/sg capital//NOUN/sg guns/gun/NOUN/pl operation//NOUN/sg
    workers/worker/NOUN/pl contract//NOUN/sg plan//NOUN/sg gazebo//NOUN/sg Ann//PROPN/sg
    May//PROPN/sg Hong//PROPN/sg Kong//PROPN/sg red//ADJ unorthodox//ADJ
""".split()}


def english(sentence):
    words = []
    for word in sentence.split():
        form, head, relation = word.split(":", 2)
        lemma, upos, *features = LEXICON.get(form) or LEXICON[form.lower()]
        words.append("/".join([form, lemma, upos, head, relation, *features]))
    return conllu(" ".join(words))


def passive(noun, *rest):
    """The NOUN, then auxiliaries and negations, and last a participle."""
    verb = len(rest) + 2
    labels = ["advmod" if LEXICON[word][1] != "AUX" else "aux" for word in rest[:-2]]
    last = "advmod" if LEXICON[rest[-2]][1] != "AUX" else "aux:pass"
    return " ".join([f"The:2:det {noun}:{verb}:nsubj:pass",
                     *(f"{word}:{verb}:{label}" for word, label in zip(rest, [*labels, last])),
                     f"{rest[-1]}:0:root"])


class Translator:
    def __init__(self, folder):
        self.db, self.path = connect(folder / "sentences.db"), folder / "in.conllu"
        self.db.execute("PRAGMA synchronous = OFF")
        self.db.table("more_words", "source, target, pos", [
            (*pair.replace("+", " ").split(":"), pos)
            for pos, pairs in WORDS.items() for pair in pairs.split()])
        self.db.table("more_forms", "form, lemma, pos, feats", FORMS)
        self.path.write_text(conllu(*SPANISH * 5))
        self.db.run("CREATE TABLE more_trees AS SELECT * FROM gv_read_conllu(?)", self.path)
        self.db.executescript(BUILD)

    def rows(self, columns, text, options=None, function="gv_generate", grammar="grammar"):
        self.path.write_text(text)
        return self.db.rows(f"SELECT {columns} FROM {function}('space', ?, ?, ?)",
                            grammar, self.path, options)

    def __call__(self, sentence, **options):
        ((text,),) = self.rows("text", english(sentence), options)
        return text


@pytest.fixture(scope="module")
def say(tmp_path_factory):
    translator = Translator(tmp_path_factory.mktemp("sentences"))
    yield translator
    translator.db.close()


@pytest.mark.parametrize("words, spanish", [
    ("house was not sold", "No se vendió la casa"),
    ("house was never sold", "Nunca se vendió la casa"),
    ("house is not always sold", "No se vende siempre la casa"),
    ("houses can not be sold", "No se pueden vender las casas"),
    ("house might not have been sold", "Podría no haberse vendido la casa"),
    ("house must be sold", "Se debe vender la casa"),
    ("house should not have been sold", "No se debería haber vendido la casa"),
    ("house will be sold", "Se venderá la casa"),
    ("house would be sold", "Se vendería la casa"),
    ("house has been sold", "Se ha vendido la casa"),
    ("houses had not been sold", "No se habían vendido las casas"),
    ("house is being sold", "Se está vendiendo la casa"),
    ("workers were fired", "Se despidió a los trabajadores"),
    ("guns were fired", "Se dispararon las armas"),
    ("king was born", "El rey nació"),
    ("king was married", "El rey se casó"),
    ("families were helped", "Se ayudó a las familias"),
    ("staff was fired", "Se despidió al personal"),
    ("wheat was grown", "El trigo creció"),
    ("city was reached", "Se llegó a la ciudad"),
    ("people were arrested", "Las personas fueron detenidas"),
    ("house is located", "La casa está situada"),
])
def test_passives(say, words, spanish):
    assert say(passive(*words.split())) == spanish


@pytest.mark.parametrize("sentence, spanish", [
    (passive("children", "were", "given") + " books:4:obj", "A los niños se les dieron libros"),
    (passive("man", "is", "said") + " to:6:mark sing:4:xcomp", "Se dice que el hombre canta"),
    (passive("letter", "was", "sent") + " by:6:case email:4:obl", "Se envió la carta por correo"),
    (passive("house", "was", "not", "sold") + " by:8:case the:8:det king:5:obl:agent",
     "La casa no fue vendida por el rey"),
    ("The:2:det house:7:nsubj:pass and:5:cc the:5:det car:2:conj were:7:aux:pass sold:0:root",
     "Se vendieron la casa y el coche"),
    (passive("house", "was", "not", "sold") + " or:7:cc bought:5:conj",
     "La casa no se vendió ni se compró"),
    (passive("house", "was", "not", "sold") + " and:7:cc bought:5:conj",
     "La casa no se vendió y no se compró"),
    (passive("house", "was", "not", "sold") + " but:7:cc bought:5:conj",
     "La casa no se vendió sino se compró"),
    ("No:2:det houses:4:nsubj:pass were:4:aux:pass sold:0:root", "No se vendió ninguna casa"),
    ("She:2:nsubj buys:0:root nothing:2:obj", "No compra nada"),
    ("We:3:nsubj will:3:aux give:0:root him:3:iobj it:3:obj", "Se lo daremos"),
    ("She:2:nsubj wants:0:root to:4:mark sell:2:xcomp them:4:obj", "Quiere venderlos"),
    ("Ann:2:nsubj says:0:root she:4:nsubj buys:2:ccomp two:7:nummod red:7:amod houses:4:obj",
     "Ann dice que compra dos casas rojas"),
    ("Did:4:aux the:3:det king:4:nsubj sell:0:root my:6:nmod:poss books:4:obj ?:4:punct",
     "¿El rey vendió mis libros?"),
    ("The:2:det king:4:nmod:poss 's:2:case house:0:root", "La casa del rey"),
    ("The:3:det house:3:compound contract:0:root", "El contrato de casa"),
    ("The:2:det house:0:root that:5:obj Ann:5:nsubj buys:2:acl:relcl", "La casa que Ann compra"),
    ("The:2:det man:0:root selling:2:acl books:3:obj", "El hombre que vende libros"),
    ("The:2:det houses:5:nsubj are:5:cop not:5:advmod red:0:root", "Las casas no son rojas"),
    ("There:2:expl exist:0:root 1,250.5:4:nummod houses:2:nsubj", "Hay 1.250,5 casas"),
    (passive("king", "was", "born") + " on:6:case May:4:obl 5:6:nummod ,:6:punct 1999:6:nummod",
     "El rey nació el 5 de mayo de 1999"),
    (passive("king", "was", "born") + " on:7:case May:7:compound 5:4:obl 1999:7:nmod",
     "El rey nació el 5 de mayo de 1999"),
    ("She:3:nsubj not:3:advmod likes:0:root the:5:det books:3:obj", "No le gustan los libros"),
    ("Ann:5:nsubj and:3:cc we:1:conj will:5:aux sing:0:root", "Ann y nosotros cantaremos"),
    ("Hong:2:compound Kong:0:root", "Hong Kong"),
    ("The:2:det operation:0:root", "La operación"),
    ("A:3:det unorthodox:3:amod plan:0:root", "Un plan no ortodoxo"),
])
def test_sentences(say, sentence, spanish):
    assert say(sentence) == spanish


def test_a_nouns_gender_follows_its_sense_and_a_rule_fills_a_gap(say):
    assert [say(passive(noun, "was", verb), construction="nsubj_PP") for noun, verb in [
        ("capital", "invested"), ("capital", "visited"), ("hunger", "seen")]] == [
        "El capital fue invertido", "La capital fue visitada", "El hambre fue vista"]


def test_a_construction_is_forced_where_the_sentence_allows_it(say):
    assert say(passive("houses", "might", "not", "be", "sold"), construction="nsubj_PP") == (
        "Las casas podrían no ser vendidas")
    assert say(passive("people", "were", "arrested"), construction="obj_IP") == (
        "Se detuvo a las personas")
    assert say(passive("house", "was", "sold") + " by:6:case Ann:4:obl:agent",
               construction="nsubj_RP") == "La casa fue vendida por Ann"


@pytest.mark.parametrize("scoring", ["prior", "ct", "counts"])
def test_each_scoring_tells_the_senses_apart(say, scoring):
    assert "dispararon" in say(passive("guns", "were", "fired"), scoring=scoring)
    assert "despidió" in say(passive("workers", "were", "fired"), scoring=scoring)


def test_unknown_words_are_passed_on_and_listed_and_names_are_kept(say):
    text = english(passive("gazebo", "was", "not", "frobbed") + " by:7:case Ann:5:obl:agent")
    assert say.rows("text, untranslated", text) == [
        ("El gazebo no fue frobbed por Ann", '["gazebo","frobbed"]')]


def test_a_tree_has_each_words_source_and_reason(say):
    rows = say.rows("id, form, head, deprel, source_id, reason",
                    english(passive("staff", "was", "not", "fired")), function="gv_generate_tree")
    assert [row[:5] for row in rows] == [
        (1, "No", 3, "advmod", 4), (2, "se", 3, "expl:impers", None), (3, "despidió", 0, "root", 5),
        ("4-5", "al", None, None, None), (4, "a", 6, "case", None), (5, "el", 6, "det", 1),
        (6, "personal", 3, "obj", 2)]
    assert "each other" in rows[1][5] and "disparar" in rows[2][5]


RELATIONS = """nsubj nsubj:pass obj iobj obl obl:agent nmod nmod:poss amod advmod compound conj cc
    ccomp xcomp advcl acl acl:relcl csubj aux aux:pass cop case mark det expl fixed flat
    compound:prt nummod appos punct""".split()
TREES = int(os.environ.get("GRAMVEC_TREES", 600))


def random_sentence(chance):
    size = chance.randint(1, 14)
    order = chance.sample(range(1, size + 1), size)
    heads = {word: chance.choice(order[max(0, at - 4):at]) if at else 0
             for at, word in enumerate(order)}
    text = english(" ".join(
        f"{chance.choice(list(LEXICON))}:{heads[word]}:{chance.choice(RELATIONS)}"
        for word in range(1, size + 1)))
    return "".join(line[:-2] + "SpaceAfter=No\n" if line.strip() and chance.random() < 0.3 else line
                   for line in text.splitlines(keepends=True))


def test_any_tree_gives_a_tree_that_keeps_its_content_words_and_negations(say):
    chance = random.Random(1)
    text = "".join(random_sentence(chance) for _ in range(TREES))
    rows = say.rows("sentence, source_id, form, reason", text, function="gv_generate_tree")
    said = {(sentence, source) for sentence, source, _, _ in rows}
    assert all(form and reason for _, source, form, reason in rows if source)
    needed = say.db.rows("""
        SELECT sentence, id, form FROM gv_read_conllu(?)
        WHERE upos IN ('NOUN', 'PROPN', 'VERB', 'ADJ', 'NUM')
              AND form NOT IN ('exist', 'old', 'one', 'Hong')  -- these can be part of another word
           OR form IN ('not', 'never', 'no', 'nothing', 'can', 'must', 'should', 'might')""",
                         say.path)
    assert [word for word in needed if word[:2] not in said] == []
    say.db.run("CREATE TEMP TABLE made AS SELECT * FROM gv_generate_tree('space', 'grammar', ?)",
               say.path)
    assert say.db.value("SELECT count(*) FROM gv_triples('made', 'es')") > 0  # it checks the heads


def test_long_and_broken_trees(say):
    def houses(count, head):
        return english(" ".join(f"house:{head(word)}:nmod" for word in range(count)))

    for head in (lambda word: word), (lambda word: min(word, 1)):
        assert say.rows("text", houses(1000, head))[0][0].count("casa") == 1000
    for text, cause in [(houses(2001, lambda word: word), "sentence 1 is over the limit of 2000"),
                        (english("house:0:root") + english("house:2:nmod king:1:nmod"), "line 3")]:
        say.path.write_text(text)
        assert cause in say.db.error("SELECT * FROM gv_generate('space', 'grammar', ?)", say.path)


def test_portuguese_needs_only_its_rows(db, write):
    db.table("dict", "source, target", [("sell", "vender"), ("house", "casa"), ("king", "rei")])
    write("pt.conllu", conllu(*[
        "vendeu/vender/VERB/0/root/Mood=Ind/sg/Person=3/past/VerbForm=Fin se//PRON/1/expl:pass "
        "casa//NOUN/1/nsubj:pass/Gender=Fem/sg",
        "vendido/vender/VERB/0/root/Gender=Masc/sg/part rei//NOUN/1/obj/Gender=Masc/sg",
        "foi/ser/VERB/0/root/Mood=Ind/sg/Person=3/past/VerbForm=Fin"] * 5))
    path = write("en.conllu", "".join(map(english, [
        passive("house", "was", "sold"), passive("house", "was", "not", "sold"),
        passive("house", "was", "sold") + " by:7:case the:7:det king:4:obl:agent"])))
    db.executescript(f"""
        CREATE TABLE en AS SELECT * FROM gv_triple_counts('{path}', 'en');
        CREATE TABLE pt AS SELECT * FROM gv_triple_counts('{path.parent}/pt.conllu', 'pt');
        CREATE VIRTUAL TABLE s
        USING gv_space(source=en, target=pt, dictionary=dict, languages='en-pt');
        CREATE VIRTUAL TABLE g USING gv_grammar(treebank='{path.parent}/pt.conllu', language=pt)""")
    assert db.column("SELECT text FROM gv_generate('s', 'g', ?)", path) == [
        "Vendeu-se a casa", "Não se vendeu a casa", "A casa foi vendida pelo rei"]


def test_python_translates_raw_text(say, package_library):
    db = gramvec.connect(say.path.with_name("sentences.db"))
    house, gazebo = "The/DET/2/det house/NOUN/0/root", "A/DET/2/det gazebo/NOUN/0/root"
    with warnings.catch_warnings():
        warnings.simplefilter("error")
        assert gramvec.translate(db, f"{house}\n\n{house}", nlp=Pipeline()) == "La casa\n\nLa casa"
    with pytest.warns(gramvec.UntranslatedWarning, match="gazebo"):
        assert gramvec.translate(db, [gazebo, ""], nlp=Pipeline()) == ["Un gazebo", ""]
    assert db.execute("SELECT name FROM temp.sqlite_schema").fetchall() == []
    db.close()
    with pytest.raises(ValueError, match="no gv_space table"):
        gramvec.translate(gramvec.connect(), house, nlp=Pipeline())


@pytest.mark.data
def test_no_negation_or_modal_of_a_real_treebank_is_lost(say):
    say.db.run("CREATE TEMP TABLE real AS SELECT * FROM gv_read_conllu(?) LIMIT 20000",
               DATA / "transfer/en_ewt.conllu.zst")
    say.db.run("DELETE FROM real WHERE sentence = (SELECT max(sentence) FROM real)")
    said = set(say.db.rows(
        "SELECT sentence, source_id FROM gv_generate_tree('space', 'grammar', 'real')"))
    words = say.db.rows(
        "SELECT sentence, id, lower(form), lead(lower(form)) OVER () FROM real")
    needed = [word for word in words if word[3] != "only" and word[2] in (
        "not", "n't", "never", "nothing", "can", "could", "must", "should", "might")]
    assert len(needed) > 200 and [word for word in needed if word[:2] not in said] == []
