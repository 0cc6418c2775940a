"""gv_word_links, gv_passive_links and gv_construction_links."""
import random

import pytest

from support import DATA, ROOT
from trees import conllu

SAMPLE = ROOT / "samples/audit"
LABELS = ROOT / "tests/passive_link_labels.tsv"
SOLD = "It/it/PRON/3/nsubj:pass was/be/AUX/3/aux:pass {0}/{0}/VERB/0/root/part"
LINES = {"segment": r"^\d+"}


def named(*sentences):
    return "".join(f"# sent_id = {name}\n" + conllu(text) for name, text in sentences)


def ciphered(count, shift=0):
    """Random sentences and their translations, which swap some neighbours and add particles. No
    spelling, tag or tree gives a word away. Also gives the right links."""
    rng = random.Random(1)
    source, target, right = [], [], set()
    for sentence in range(1, count + 1):
        words = list(dict.fromkeys(rng.choices(range(80), k=rng.randint(3, 16))))
        order = list(range(len(words)))
        for at in range(0, len(order) - 1, 2):
            if rng.random() < 0.4:
                order[at:at + 2] = order[at + 1], order[at]
        order.insert(rng.randrange(len(order)), None)
        right |= {(sentence, at + 1, to) for to, at in enumerate(order, 1) if at is not None}
        for side, forms in ((source, [f"a{word}" for word in words]),
                            (target, ["o" if at is None else f"b{words[at] * 7 % 81}"
                                      for at in order])):
            side.append(" ".join(f"{form}//NOUN/{'1/nmod' if at else '0/root'}"
                                 for at, form in enumerate(forms)))
    return named(*enumerate(source)), named(*enumerate(target, shift)), right


def test_a_cipher_is_learnt_from_the_text_alone(db, write):
    source, target, right = ciphered(200)
    found = db.rows("SELECT sentence, id, target_id, probability FROM gv_word_links(?, ?)",
                    write("a", source), write("b", target))
    assert all(0.2 <= row[3] <= 1 for row in found)
    assert len({row[:3] for row in found} & right) > 0.98 * len(right) and len(found) <= len(right)


def test_a_dictionary_decides_what_the_text_cannot(db, write):
    files = (write("a", conllu("dog//NOUN/0/root cat//NOUN/1/conj")),
             write("b", conllu("gato//NOUN/0/root perro//NOUN/1/conj")))
    db.table("d", "source, target", [("Dog", "perro"), ("cat", "gato montés"), (None, "x")])
    query = "SELECT target_lemma FROM gv_word_links(?, ?, ?)"
    assert db.column(query, *files, {}) == ["gato", "perro"]
    assert db.column(query, *files, {"dictionary": "d"}) == ["perro", "gato"]


@pytest.mark.parametrize("verb, translation, word, outcome", [
    ("sell", "fue/ser/AUX/2/cop vendida/vendido/ADJ/0/root/part", "vender", "nsubj_PP"),
    ("sell", "está/_/AUX/2/aux:pass vendida/vender/VERB/0/root", "vender", "resultative"),
    ("hurt", "resultó/resultar/VERB/0/root herido//ADJ/1/obj/part", "herir", "resultative"),
    ("sell", "se//PRON/2/expl:pv vendió/vender/VERB/0/root", "vender", "nsubj_RP"),
    ("sell", "se//PRON/2/obj puede/poder/AUX/0/root vender//VERB/2/xcomp/inf", "vender",
     "nsubj_RP"),
    ("sell", "se//PRON/3/obj ha/haber/AUX/3/aux vendido/vender/VERB/0/root/part", "vender",
     "nsubj_RP"),
    ("sell", "han/haber/AUX/2/aux vendido/vender/VERB/0/root/part", "vender", "active"),
    ("arrest", "se//PRON/3/obj lo//PRON/3/obj arrestó/arrestar/VERB/0/root", "arrestar", "obj_IP"),
    ("convert", "se//PRON/2/expl:pass quejó/quejar/VERB/0/root", "quejar", "active"),
    ("locate", "se//PRON/2/expl:pass encuentra/encontrar/VERB/0/root", "encontrar", "active"),
    ("find", "se//PRON/2/expl:pv encontró/encontrar/VERB/0/root", "encontrar", "nsubj_RP"),
    ("turn", "se//PRON/2/compound:prt convirtió/_/VERB/0/root", "convertir", "active"),
    ("find", "se//PRON/2/compound:prt encuentran/_/VERB/0/root", "encontrar", "nsubj_RP"),
    ("scale", "fue/ser/AUX/2/cop scale//PROPN/0/root", "scale", "nsubj_PP"),
    ("cite", "son/ser/AUX/2/cop citados//NOUN/0/root", "citados", "nsubj_PP"),
    ("help", "me//PRON/2/expl:pv ayudan/ayudar/VERB/0/root", "ayudar", "active"),
    ("sell", "eso//PRON/0/root vendido//ADJ/1/amod/part", "vender", "participle"),
    ("arrest", "su//DET/2/det arresto//NOUN/0/root", "arresto", "nominal"),
    ("liberate", "fue/ser/AUX/2/aux puesto/poner/VERB/0/root/part en//ADP/4/case "
     "libertad//NOUN/2/obl", "poner", "nsubj_PP"),
])
def test_outcomes(db, write, verb, translation, word, outcome):
    assert db.rows("SELECT verb, target_verb, outcome FROM gv_passive_links(?, ?, 'en-es')",
                   write("en", conllu(SOLD.format(verb))), write("es", conllu(translation))) == [
        (verb, word, outcome)]


@pytest.mark.parametrize("languages, translation, outcome", [
    ("en-pt", "vendeu/vender/VERB/0/root se//PRON/1/expl", "nsubj_RP"),
    ("en-pt", "queixou-se/queixou-se/VERB/0/root", "active"),
    ("eng-fr", "fut/être/AUX/2/aux:pass vendu/vendre/VERB/0/root/part", "nsubj_PP"),
])
def test_other_languages(db, write, languages, translation, outcome):
    assert db.column("SELECT outcome FROM gv_passive_links(?, ?, ?)",
                     write("a", conllu(SOLD.format("sell"))), write("b", conllu(translation)),
                     languages) == [outcome]


def test_classes_overrule_labels_in_a_language_without_rules(db, write):
    files = (write("a", conllu(SOLD.format("convert"))),
             write("b", conllu("se//PRON/2/expl:pass convertit/convertir/VERB/0/root")))
    db.table("c", "lemma, class", [("convertir", "pronominal")])
    query = "SELECT outcome FROM gv_passive_links(?, ?, 'en-fr', ?)"
    assert db.column(query, *files, {}) == ["nsubj_RP"]
    assert db.column(query, *files, {"classes": "c"}) == ["active"]


def test_segments_of_several_sentences_and_empty_ones(db, write):
    english = named(("1-1", SOLD.format("publish")), ("1-2", SOLD.format("confirm")),
                    ("2-1", SOLD.format("sell")), ("3-1", SOLD.format("sell")))
    spanish = named(("3-1", ".//PUNCT/0/root"), ("1-1", (
        "se//PRON/2/obj publicó/publicar/VERB/0/root y//CCONJ/5/cc fue/ser/AUX/5/aux "
        "confirmado/confirmar/VERB/2/conj/part")))
    assert db.rows("SELECT segment, sentence, target_sentence, target_id, outcome, translated "
                   "FROM gv_passive_links(?, ?, 'en-es', ?)",
                   write("en", english), write("es", spanish), LINES) == [
        ("1", 1, 2, 2, "nsubj_RP", 1), ("1", 2, 2, 5, "nsubj_PP", 1),
        ("2", 3, None, None, None, 0), ("3", 4, None, None, None, 0)]


def test_texts_that_do_not_go_together(db, write):
    english, spanish = SAMPLE / "en.conllu", SAMPLE / "es.human.conllu"
    word = "casa//NOUN/0/root"
    for source, target, languages, options, message in [
            (english, english, "en-es", {}, "wrong language: it looks like 'en', not 'es'"),
            (spanish, english, "en-es", {}, f"the source '{spanish}': it is in the wrong language"),
            (english, spanish, "en-pt", {}, "looks like 'es', not 'pt'"),
            (english, write("ru", named(*enumerate(["дом//NOUN/0/root"] * 300))), "en-es", {},
             "only 0 of its 300 words"),
            (english, write("a", named(("x", word))), "en-es", {}, "share no segment"),
            (english, write("b", conllu(word)), "en-es", {}, "the target has no sent_id"),
            (write("c", conllu(word, word)), write("d", conllu(word)), "en-es", {}, "in order"),
            (english, write("e", named((1, word)) + conllu(word)), "en-es", {}, "1 of its 2"),
            (english, spanish, "en-es", {"segment": "[a-z]"}, "matches nothing in the sent_id '1'"),
            (english, write("f", named(*[(1, word)] * 2001)), "en-und", {}, "limit of 2000"),
            (english, spanish, "spanish", {}, "two codes")]:
        assert message in db.error("SELECT * FROM gv_passive_links(?, ?, ?, ?)",
                                   source, target, languages, options)
    source, target, _ = ciphered(100, shift=1)
    assert "has no line been lost" in db.error("SELECT * FROM gv_word_links(?, ?)",
                                               write("g", source), write("h", target))


def test_construction_links(db):
    db.table("links", "segment, sentence, id, target_sentence, target_id, probability", [
        ("a", 1, 1, 5, 9, 0.3), ("a", 1, 1, 5, 2, 0.6), ("a", 1, 2, 5, 3, 1)])
    db.table("source", "sentence, id, construction", [(1, 1, "x"), (1, 2, "x"), (1, 3, "y")])
    db.table("target", "sentence, id, construction", [(5, 2, "z"), (5, 2, "z"), (5, 9, "w")])
    query = "SELECT * FROM gv_construction_links('links', 'source', 'target')"
    assert db.rows(query) == [("a", 1, 1, "x", 5, 2, "z", 0.6), ("a", 1, 2, "x", 5, 3, "other", 1),
                              ("a", 1, 3, "y", None, None, None, None)]
    db.run("INSERT INTO target VALUES (5, 2, 'w')")
    assert "word 2 of sentence 5 is both 'z' and 'w'" in db.error(query)


@pytest.mark.data
@pytest.mark.once
def test_real_links_against_their_labels(db):
    found = {}
    for corpus, reference in ("flores", "human"), ("ntrex", "human-1"), ("wmt24", "human-refA"):
        folder = DATA / "parallel" / corpus
        rows = db.rows("SELECT sentence, verb_id, target_sentence, target_id, outcome "
                       "FROM gv_passive_links(?, ?, 'en-es', ?)",
                       folder / "en.conllu.zst", folder / f"es.{reference}.conllu.zst", LINES)
        assert sum(row[4] is not None for row in rows) > 0.9 * len(rows)
        found |= {(corpus, *map(str, row[:2])): list(map(str, row[2:])) for row in rows}
    labels = [line.split("\t") for line in LABELS.read_text().splitlines() if line[0] != "#"]
    verbs = sum(found[tuple(row[:3])][:2] == row[3:5] for row in labels)
    outcomes = sum(found[tuple(row[:3])] == row[3:] for row in labels)
    print(f"of {len(labels)} links, {verbs} have the right verb and {outcomes} the outcome too")
    assert len(labels) == 100 and verbs >= 94 and outcomes >= 89
