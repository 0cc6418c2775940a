"""gv_realize."""
import pytest

from support import DATA, ROOT

PLURAL = {"number": "Plur"}
PATIENT_FIRST = {"order": "patient_first"}


@pytest.fixture
def say(db):
    """With an empty lexicon, so by the rules alone."""
    db.table("empty", "form, lemma", [])

    def run(triple, options=None, lexicon="empty"):
        return db.value("SELECT gv_realize(?, ?, ?, ?, ?)", lexicon, *triple.split("/"), options)
    return run


PAPER = [
    ("nsubj_PP/fundar/iglesia", {"agent": "los Jesuitas"},
     "La iglesia fue fundada por los Jesuitas"),
    ("nsubj_PP/fundar/iglesia", None, "La iglesia fue fundada"),
    ("nsubj_RP/fundar/iglesia", PATIENT_FIRST, "La iglesia se fundó"),
    ("nsubj_PP/firmar/tratado", None, "El tratado fue firmado"),
    ("nsubj_RP/firmar/tratado", PATIENT_FIRST, "El tratado se firmó"),
    ("nsubj_PP/amenazar/trabajador", PLURAL, "Los trabajadores fueron amenazados"),
    ("obj_IP/amenazar/trabajador", PLURAL, "Se amenazó a los trabajadores"),
    ("nsubj_PP/vender/casa", None, "La casa fue vendida"),
    ("nsubj_RP/vender/casa", PATIENT_FIRST, "La casa se vendió"),
    ("nsubj_RP/vender/casa", None, "Se vendió la casa"),
    ("obj_IP/despedir/trabajador", PLURAL, "Se despidió a los trabajadores"),
]


@pytest.mark.parametrize("lexicon", [
    None, ROOT / "samples/transfer/lexicon.tsv", ROOT / "samples/transfer/es.conllu",
    pytest.param(DATA / "transfer/es-inflections.tsv.zst", marks=pytest.mark.data),
], ids=["rules", "sample", "treebank", "real"])
def test_the_papers_tables_1_and_3(db, say, lexicon):
    db.run("CREATE VIRTUAL TABLE es USING gv_lexicon(language=es"
           + (f", file='{lexicon}')" if lexicon else ")"))
    assert [say(triple, options, "es") for triple, options, _ in PAPER] == [
        clause for _, _, clause in PAPER]


@pytest.mark.parametrize("triple, options, clause", [
    ("nsubj_PP/vender/casa", {"tense": "Pres", **PLURAL}, "Las casas son vendidas"),
    ("nsubj_PP/abrir/puente", {"tense": "Imp"}, "El puente era abierto"),
    ("nsubj_PP/hacer/ley", {"tense": "Fut", **PLURAL}, "Las leyes serán hechas"),
    ("nsubj_PP/vender/casa", {"order": "verb_first", "agent": "por él"},
     "Fue vendida la casa por él"),
    ("nsubj_PP/beber/agua", None, "El agua fue bebida"),
    ("nsubj_PP/beber/agua", PLURAL, "Las aguas fueron bebidas"),
    ("obj_IP/ver/águila", None, "Se vio al águila"),
    ("obj_IP/despedir/periodista", None, "Se despidió al periodista"),
    ("obj_IP/despedir/actriz", {**PLURAL, **PATIENT_FIRST}, "A las actrices se les despidió"),
    ("nsubj_RP/resolver/problema", PLURAL, "Se resolvieron los problemas"),
    ("nsubj_RP/cerrar/estación de tren", PLURAL, "Se cerraron las estaciones de tren"),
    ("nsubj_RP/crear/fuerza armada", PLURAL, "Se crearon las fuerzas armadas"),
    ("nsubj_RP/superar/crisis", PLURAL, "Se superaron las crisis"),
    ("nsubj_PP/elegir/Isabel", None, "Isabel fue elegida"),
    ("obj_IP/nombrar/Juan Pérez", None, "Se nombró a Juan Pérez"),
    ("nsubj_PP/ver/él", None, "Él fue visto"),
    ("nsubj_PP/ver/ella", PLURAL, "Ellas fueron vistas"),
    ("nsubj_PP/ver/yo", PLURAL, "Nosotros fuimos vistos"),
    ("obj_IP/ver/yo", None, "Se me vio a mí"),
    ("obj_IP/ver/nadie", None, "No se vio a nadie"),
    ("nsubj_PP/llevar a cabo/obra", PLURAL, "Las obras fueron llevadas a cabo"),
    ("nsubj_RP/tener en cuenta/dato", PLURAL, "Se tuvieron en cuenta los datos"),
    ("nsubj_RP/dar cuenta de/robo", None, "Se dio cuenta del robo"),
    ("nsubj_RP/hablar de/robo", PLURAL, "Se habló de los robos"),
    ("nsubj_PP/ayudar a/niño", None, "El niño fue ayudado"),
    ("obj_IP/ayudar a/niño", None, "Se ayudó al niño"),
    ("nsubj_RP/hundir se/barco", None, "Se hundió el barco"),
    ("nsubj_PP/Hundirse/barco", None, "El barco fue hundido"),
    ("nsubj_PP/hablar de/robo", None, None),
    ("nsubj_RP/ver/yo", None, None),
    ("nsubj_RP/sell/casa", None, None),
    ("nsubj_RP//casa", None, None),
    ("nsubj_RP/vender/", None, None),
])
def test_clauses(say, triple, options, clause):
    assert say(triple, options) == clause


@pytest.mark.parametrize("forms", [
    "comprar compró compraron compra compraban comprará comprada",
    "leer leyó leyeron lee leían leerá leída",
    "construir construyó construyeron construye construían construirá construida",
    "conseguir consiguió consiguieron consigue conseguían conseguirá conseguida",
    "teñir tiñó tiñeron tiñe teñían teñirá teñida",
    "traducir tradujo tradujeron traduce traducían traducirá traducida",
    "proponer propuso propusieron propone proponían propondrá propuesta",
    "devolver devolvió devolvieron devuelve devolvían devolverá devuelta",
    "enviar envió enviaron envía enviaban enviará enviada",
])
def test_conjugation(say, forms):
    verb, *expected = forms.split()
    finite = [say(f"nsubj_RP/{verb}/cosa", {"tense": tense, "number": number}).split()[1]
              for tense, number in [("Past", "Sing"), ("Past", "Plur"), ("Pres", "Sing"),
                                    ("Imp", "Plur"), ("Fut", "Sing")]]
    assert finite + [say(f"nsubj_PP/{verb}/cosa").split()[-1]] == expected


LEXICON = [
    ("zufo", "zafar", "VERB", None, "Sing", "Mood=Ind|Person=3|Tense=Past"),
    ("zafé", "zafar", "VERB", None, "Sing", "Mood=Ind|Person=1|Tense=Past"),
    ("zafe", "zafar", "VERB", None, "Sing", "Mood=Sub|Person=3|Tense=Pres"),
    ("zofeto", "zafar", "VERB", "Masc", "Sing", "VerbForm=Part"),
    ("blo", "blo", "NOUN", "Fem", "Sing", None), ("bloes", "blo", "NOUN", "Fem", "Plur", None),
    ("niño", "niño", "NOUN", "Masc", "Sing", None), ("niñas", "niño", "NOUN", "Fem", "Plur", None),
    ("niños", "niño", "NOUN", "Masc", "Plur", None), ("niña", "niño", "NOUN", "Fem", "Sing", None),
    ("gafas", "gafas", "NOUN", "Fem", "Plur", None),
    ("croata", "croata", "NOUN", None, "Sing", None),
    ("Cádiz", "Cádiz", "PROPN", "Fem", None, None),
]


@pytest.mark.parametrize("stored", [False, True])
@pytest.mark.parametrize("step", [1, -1])
def test_the_lexicon_comes_first(db, say, stored, step):
    db.table("plain", "form, lemma, pos, gender, number, feats", LEXICON[::step])
    db.run("CREATE VIRTUAL TABLE stored USING gv_lexicon(language=es)")
    db.run("INSERT INTO stored(form, lemma, pos, gender, number, feats) SELECT * FROM plain")
    for triple, options, clause in [
        ("nsubj_RP/zafar/blo", None, "Se zufo la blo"),
        ("nsubj_RP/zafar/Blo", {"tense": "Pres"}, "Se zafa la blo"),
        ("nsubj_PP/zafar/blo", PLURAL, "Las bloes fueron zofetas"),
        ("obj_IP/ver/niño", PLURAL, "Se vio a los niños"),
        ("obj_IP/ver/niña", PLURAL, "Se vio a las niñas"),
        ("obj_IP/ver/niñas", None, "Se vio a las niñas"),
        ("obj_IP/ver/niñas", {"number": "Sing"}, "Se vio a la niña"),
        ("nsubj_RP/ver/gafas", {"number": "Sing"}, "Se vieron las gafas"),
        ("obj_IP/ver/croata", None, "Se vio al croata"),
        ("nsubj_PP/fundar/cádiz", None, "Cádiz fue fundada"),
    ]:
        assert say(triple, options, "stored" if stored else "plain") == clause


def test_errors_and_nulls(db, say):
    db.run("CREATE VIRTUAL TABLE italian USING gv_lexicon(language=it)")
    query = "SELECT gv_realize(?, ?, 'vender', 'casa', ?)"
    assert db.value(query, "empty", None, None) is None
    for arguments, cause in [(("empty", "obj", None), "nsubj_PP, nsubj_RP, obj_IP"),
                             (("empty", "nsubj_RP", {"agent": "Ana"}), "takes no agent"),
                             (("empty", "nsubj_RP", {"tense": "Cnd"}), "Past, Pres, Imp, Fut"),
                             (("italian", "nsubj_RP", None), "Spanish lexicon"),
                             (("absent", "nsubj_RP", None), "absent")]:
        assert cause in db.error(query, *arguments)


@pytest.mark.data
def test_the_rules_agree_with_a_real_lexicon(db):
    script = (ROOT / "tests/inflection.sql").read_text().split(";\n")
    shares = [row[2] for statement in script for row in db.execute(
        statement, {"lexicon": str(DATA / "transfer/es-inflections.tsv.zst")})]
    assert len(shares) == 7 and min(shares) >= 0.96
