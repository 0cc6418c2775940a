"""What gv_passives says of a passive's clause and its arguments."""
import pytest

from trees import conllu


@pytest.fixture
def passives(db, write):
    def run(language, sentence, columns, **options):
        return db.rows(f"SELECT {columns} FROM gv_passives(?, ?, ?)", write("p", conllu(sentence)),
                       language, options)
    return run


def clause(before, after=""):
    """`before` hangs from the verb *sold*, whose id is written V."""
    text = f"{before} sold/sell/VERB/0/root/part {after}"
    return text.replace("/V/", f"/{len(before.split()) + 1}/")


IT, WAS, NOT = "it//PRON/V/nsubj:pass", "was/be/AUX/V/aux:pass/past", "not//PART/V/advmod"
BE = "be//AUX/V/aux:pass"


@pytest.mark.parametrize("sentence, expected", [
    (clause(f"{IT} {WAS} {NOT}"), [("Neg", None, None)]),
    (clause(f"{IT} {WAS} never//ADV/V/advmod"), [("Neg", None, None)]),
    (clause(f"{IT} {WAS} no//ADV/4/advmod longer//ADV/V/advmod"), [("Neg", None, None)]),
    (clause(f"no//DET/2/det house//NOUN/V/nsubj:pass {WAS}"), [("Neg", None, None)]),
    (clause(f"nothing//PRON/V/nsubj:pass {WAS}"), [("Neg", None, None)]),
    (clause(f"{IT} {WAS} {NOT} only//ADV/V/advmod"), [("Pos", None, None)]),
    (clause(f"{IT} ca/can/AUX/V/aux n't/not/PART/V/advmod {BE}"), [("Neg", "can", None)]),
    (clause(f"{IT} will//AUX/V/aux {BE}"), [("Pos", None, None)]),
    (clause(f"{IT} must//AUX/V/aux have//AUX/V/aux been/be/AUX/V/aux:pass"),
     [("Pos", "must", "Perf")]),
    (clause(f"{IT} is/be/AUX/V/aux being/be/AUX/V/aux:pass"), [("Pos", None, "Prog")]),
    (clause("being/be/AUX/V/aux:pass"), [("Pos", None, None)]),
    (clause(f"{IT} {WAS} {NOT}", "or//CCONJ/6/cc lent/lend/VERB/V/conj/part"),
     [("Neg", None, None)] * 2),
    (clause(f"{IT} {WAS} {NOT}", "but//CCONJ/6/cc lent/lend/VERB/V/conj/part"),
     [("Neg", None, None), ("Pos", None, None)]),
    ("never//ADV/2/advmod has/have/VERB/0/root to//PART/5/mark be//AUX/5/aux:pass "
     "sold/sell/VERB/2/xcomp/part", [("Neg", "have", None)]),
])
def test_polarity_modal_and_aspect(passives, sentence, expected):
    assert passives("en", sentence, "polarity, modal, aspect") == expected


def test_a_recipient_is_no_patient(db, write, passives):
    given = "we//PRON/3/nsubj:pass were/be/AUX/3/aux:pass {}/VERB/0/root/part books/book/NOUN/3/obj"
    columns = "patient, patient_pos, person, role, object, object_id"
    assert passives("en", given.format("given/give"), columns) == [
        ("we", "PRON", 1, "recipient", "book", 4)]
    assert passives("en", given.format("called/call"), "role") == [("patient",)]
    assert passives("es", "fue/ser/AUX/2/aux hecho/hacer/VERB/0/root/part/Person=3 rey//NOUN/2/obj",
                    "role") == [("patient",)]
    text = "# sent_id = a\n" + conllu(given.format("given/give").replace("we//PRON", "Ann//PROPN"))
    assert db.rows("SELECT rel, dep, sent_id FROM gv_triples(?, 'en')", write("t", text)) == [
        ("iobj", "ann", "a"), ("nsubj_PP", "book", "a")]


@pytest.mark.parametrize("language, verb, phrase, agent", [
    ("en", "send", "by//ADP/4/case email//NOUN/2/obl/sg", None),
    ("en", "send", "by//ADP/4/case email//NOUN/2/obl:agent/sg", None),
    ("en", "hit", "by//ADP/5/case a//DET/5/det car//NOUN/2/obl/sg", "car"),
    ("en", "destroy", "by//ADP/4/case fire//NOUN/2/obl/sg", "fire"),
    ("es", "buscar", "por//ADP/4/case asesinato//NOUN/2/obl/sg", None),
    ("es", "condenar", "por//ADP/5/case el//DET/5/det robo//NOUN/2/obl/sg", None),
    ("es", "condenar", "por//ADP/5/case el//DET/5/det juez//NOUN/2/obl/sg", "juez"),
    ("es", "atender", "por//ADP/4/case personal//NOUN/2/obl/sg", "personal"),
    ("es", "destruir", "por//ADP/5/case el//DET/5/det fuego//NOUN/2/obl/sg", "fuego"),
    ("pt", "destruir", "pelo//ADP/4/case fogo//NOUN/2/obl/sg", "fogo"),
])
def test_a_means_or_a_reason_is_no_agent(passives, language, verb, phrase, agent):
    assert passives(language, f"x//AUX/2/aux:pass {verb}//VERB/0/root/part {phrase}",
                    "agent") == [(agent,)]


@pytest.mark.parametrize("conjunction, auxiliary, number", [
    ("and", "past", "Plur"), ("or", "past", "Sing"), ("and", "sg", "Sing")])
def test_coordinated_patients(passives, conjunction, auxiliary, number):
    assert passives("en", clause(f"house//NOUN/V/nsubj:pass/sg {conjunction}//CCONJ/3/cc "
                                 f"car//NOUN/1/conj/sg be//AUX/V/aux:pass/{auxiliary}"),
                    "number") == [(number,)]


@pytest.mark.parametrize("se", ["labels", "rules"])
@pytest.mark.parametrize("label, clitic, verb, found", [
    ("expl:pass", "le", "detener", True), ("expl:impers", "lo", "acusar", True),
    ("iobj", "lo", "decir", False), ("expl:pv", "lo", "comer", False)])
def test_a_clitic_is_an_impersonal_passive_s_patient(passives, se, label, clitic, verb, found):
    assert passives("es", f"Se/él/PRON/3/{label} {clitic}/él/PRON/3/obj {verb}//VERB/0/root/sg",
                    "rel, patient_id", se=se) == [("obj_IP", 2)] * found


@pytest.mark.parametrize("sentence, expected", [
    ("não//ADV/2/advmod vendeu/vender/VERB/0/root se//PRON/2/expl a/o/DET/5/det casa//NOUN/2/nsubj",
     [("nsubj_RP", "vender", "Neg")]),
    ("se//SCONJ/2/mark vendeu/vender/VERB/0/root a/o/DET/4/det casa//NOUN/2/obj", []),
    ("queixou/queixar/VERB/0/root se//PRON/1/expl", []),
    ("foi/ser/AUX/2/cop vendida/vendido/ADJ/0/root/part", [("nsubj_PP", "vender", "Pos")]),
])
def test_portuguese(passives, sentence, expected):
    assert passives("pt", sentence, "rel, verb, polarity") == expected
