"""Count tables for the tests of gv_space and of translation."""
import random

COUNT_COLUMNS = "rel, head, head_pos, dep, dep_pos, has_agent, count"
PASSIVES = ["nsubj_PP", "nsubj_RP", "obj_IP"]


def counts(text):
    """Rows from "rel verb noun count; ...", where `give_up` has a space and `!` marks an agent."""
    return [(rel.rstrip("!"), head.replace("_", " "), "VERB", dep, "NOUN", "!" in rel, int(n))
            for rel, head, dep, n in map(str.split, text.split(";"))]


def entries(pos, text):
    return [(*(word.replace("_", " ") for word in pair.split(":")), pos) for pair in text.split()]


ENGLISH = counts("""
    obj catch ball 9; obj throw ball 9; obj catch stone 5; obj throw stone 9; obj catch disease 9;
    obj cure disease 9; obj catch flu 5; obj cure flu 9; obj organize ball 5; obj organize party 9;
    obj sell house 9; obj build house 9; obj build church 9; obj fire worker 9; obj hire worker 9;
    obj give_up plan 9; obj give book 9; obj sell book 9; obj approve plan 9;
    nsubj catch child 9; nsubj throw child 9; nsubj cure doctor 9; nsubj catch doctor 3;
    nsubj_PP sell house 9; nsubj_PP build house 9; nsubj_PP build church 9; nsubj_PP sell book 9;
    nsubj_PP fire worker 9; nsubj_PP hire worker 9; nsubj_PP! build church 4""")
SPANISH = counts("""
    obj coger pelota 9; obj lanzar pelota 9; obj coger piedra 5; obj lanzar piedra 9;
    obj contraer enfermedad 9; obj curar enfermedad 9; obj contraer gripe 5; obj curar gripe 9;
    obj organizar baile 9; obj organizar fiesta 9; obj vender casa 9; obj construir casa 9;
    obj construir iglesia 9; obj despedir trabajador 9; obj contratar trabajador 9;
    obj abandonar plan 9; obj dar libro 9; obj vender libro 9; obj aprobar plan 9;
    nsubj coger niño 9; nsubj lanzar niño 9; nsubj curar médico 9; nsubj contraer médico 3;
    nsubj_RP vender casa 20; nsubj_PP vender casa 2; nsubj_PP! vender casa 90;
    nsubj_RP vender libro 9; nsubj_RP construir casa 3; nsubj_PP construir iglesia 20;
    obj_IP despedir trabajador 20; nsubj_PP despedir trabajador 2; obj_IP contratar trabajador 9""")
DICTIONARY = entries("VERB", """
    catch:coger catch:contraer throw:lanzar cure:curar organize:organizar sell:vender
    build:construir fire:despedir hire:contratar give_up:abandonar give:dar approve:aprobar
    house:alojar whittle:tallar""") + entries("NOUN", """
    ball:pelota ball:baile stone:piedra disease:enfermedad flu:gripe party:fiesta house:casa
    church:iglesia worker:trabajador plan:plan book:libro child:niño doctor:médico fire:fuego
    spoon:cuchara""")


def load(db, source=ENGLISH, target=SPANISH, dictionary=DICTIONARY):
    db.table("en", COUNT_COLUMNS, source)
    db.table("es", COUNT_COLUMNS, target)
    db.table("dict", "source, target, pos", dictionary)


def creation(name="space", **arguments):
    arguments = {"source": "en", "target": "es", "dictionary": "dict", **arguments}
    listed = ", ".join(f"{key}='{value}'" for key, value in arguments.items() if value is not None)
    return f"CREATE VIRTUAL TABLE {name} USING gv_space({listed})"


def build(db, name="space", **arguments):
    db.execute(creation(name, **arguments))


def random_tables(verbs=70, nouns=400):
    """Skewed, so that common words outgrow a preference and a vector, and rare ones fall short."""
    chance = random.Random(1)

    def side(prefix, rels):
        return [(chance.choice(rels), f"{prefix}v{int(verbs * chance.random() ** 3)}", "VERB",
                 f"{prefix}n{int(nouns * chance.random() ** 4)}", "NOUN", False,
                 chance.choice([1, 1, 1, 2, 7])) for _ in range(3000)]

    dictionary = {(f"e{kind}{i}", f"s{kind}{j}", pos)
                  for kind, pos, size in (("v", "VERB", verbs), ("n", "NOUN", nouns))
                  for i in range(size) for j in (i, *chance.choices(range(size // 8), k=i % 8))}
    return side("e", ["obj", "nsubj_PP"]), side("s", ["obj", *PASSIVES]), sorted(dictionary)
