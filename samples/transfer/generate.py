"""Writes the files beside it: `python3 samples/transfer/generate.py [directory]`.

Every sentence says that someone did something to something. EVENTS decides which words meet, and
how often Spanish uses each passive, so whatever is found in these files was put there.
"""
import itertools
import pathlib
import sys
from typing import Callable, Iterator, NamedTuple

NOTE = "# Model-written sample, made by generate.py. It is no evidence about any language.\n"
FINITE = "Mood=Ind|Number={}|Person=3|Tense=Past|VerbForm=Fin"
PARTICIPLE = "Gender={}|Number={}|VerbForm=Part"

# English singular and plural, Spanish singular and plural, and gender.
NOUN_LIST = """
ball balls pelota pelotas Fem; book books libro libros Masc; bridge bridges puente puentes Masc;
cannon cannons cañón cañones Masc; car cars coche coches Masc; child children niño niños Masc;
church churches iglesia iglesias Fem; company companies empresa empresas Fem;
contract contracts contrato contratos Masc; dance dances baile bailes Masc;
disease diseases enfermedad enfermedades Fem; doctor doctors médico médicos Masc;
employee employees empleado empleados Masc; gun guns arma armas Fem; house houses casa casas Fem;
infection infections infección infecciones Fem; king kings rey reyes Masc;
letter letters carta cartas Fem; manager managers director directores Masc;
owner owners dueño dueños Masc; party parties fiesta fiestas Fem; plan plans plan planes Masc;
project projects proyecto proyectos Masc; school schools escuela escuelas Fem;
soldier soldiers soldado soldados Masc; stone stones piedra piedras Fem;
thief thieves ladrón ladrones Masc; treaty treaties tratado tratados Masc;
worker workers trabajador trabajadores Masc
"""

# English lemma, past and participle; Spanish lemma, past singular and plural, and participle;
# agents; patients; and the Spanish passives of each patient: Periphrastic, Reflexive, Impersonal.
EVENTS = """
sell sold sold; vender vendió vendieron vendido; owner company; house car book; R R R
buy bought bought; comprar compró compraron comprado; owner doctor; house car book gun; R R
build built built; construir construyó construyeron construido; worker king; \
house church school bridge; R R P
destroy destroyed destroyed; destruir destruyó destruyeron destruido; soldier; \
house church bridge; P P
found founded founded; fundar fundó fundaron fundado; king doctor; church school company; P P R
sign signed signed; firmar firmó firmaron firmado; king manager; treaty contract letter; R R P
write wrote written; escribir escribió escribieron escrito; doctor child; book letter contract; P R
approve approved approved; aprobar aprobó aprobaron aprobado; king manager; treaty plan project; P R
give_up gave given; abandonar abandonó abandonaron abandonado; company owner; plan project; R R
fire fired fired; despedir despidió despidieron despedido; manager company; worker employee; I I I P
hire hired hired; contratar contrató contrataron contratado; manager company; \
worker employee doctor; I I
threaten threatened threatened; amenazar amenazó amenazaron amenazado; thief owner; \
worker employee; P I
arrest arrested arrested; detener detuvo detuvieron detenido; soldier; thief worker; P P P
fire fired fired; disparar disparó dispararon disparado; soldier thief; gun cannon; R R P
load loaded loaded; cargar cargó cargaron cargado; soldier thief; gun cannon; R R
catch caught caught; coger cogió cogieron cogido; child; ball stone; R
throw threw thrown; lanzar lanzó lanzaron lanzado; child soldier; ball stone; R P
catch caught caught; contraer contrajo contrajeron contraído; soldier worker; disease infection; R
cure cured cured; curar curó curaron curado; doctor; disease infection; R P
organize organized organized; organizar organizó organizaron organizado; school king; \
dance party; R R
"""

# Translations that no event shows.
OTHER_SENSES = [("ball", "baile", "NOUN"), ("give", "dar", "VERB")]


class Noun(NamedTuple):
    english: dict[str, str]  # by number
    spanish: dict[str, str]
    gender: str


class Event(NamedTuple):
    english: list[str]
    spanish: list[str]
    agents: list[str]
    patients: list[str]
    passives: list[str]


class Word(NamedTuple):
    form: str
    lemma: str
    upos: str
    feats: str
    deprel: str  # to the next noun for det and case, else to the verb


class Clause(NamedTuple):
    event: Event
    voice: str  # Active, or one of the passives
    patient: Noun
    number: str  # the patient's
    agent: Noun
    names_agent: bool


NOUNS = {one: Noun({"Sing": one, "Plur": many}, {"Sing": uno, "Plur": varios}, gender)
         for one, many, uno, varios, gender in map(str.split, NOUN_LIST.split(";"))}
ALL_EVENTS = [Event(*map(str.split, line.split(";"))) for line in EVENTS.strip().splitlines()]
PEOPLE = {"doctor", "employee", "thief", "worker"}  # of the patients


def clauses() -> Iterator[Clause]:
    for event in ALL_EVENTS:
        agents = itertools.cycle(NOUNS[name] for name in event.agents)
        for name in event.patients:
            numbers = itertools.cycle(["Sing", "Plur"])
            for voice in ["Active", "Active", *event.passives]:
                yield Clause(event, voice, NOUNS[name], next(numbers), next(agents), False)
        yield Clause(event, "P", NOUNS[event.patients[0]], "Sing", next(agents), True)


def english_phrase(noun: Noun, number: str, deprel: str) -> list[Word]:
    return [Word("the", "the", "DET", "Definite=Def|PronType=Art", "det"),
            Word(noun.english[number], noun.english["Sing"], "NOUN", f"Number={number}", deprel)]


def english(clause: Clause) -> list[Word]:
    name, past, participle = clause.event.english
    lemma, *rest = name.split("_")
    particles = [Word(word, word, "ADP", "_", "compound:prt") for word in rest]
    if clause.voice == "Active":
        return [*english_phrase(clause.agent, "Sing", "nsubj"),
                Word(past, lemma, "VERB", FINITE.format("Sing"), "root"), *particles,
                *english_phrase(clause.patient, clause.number, "obj")]
    agent = [Word("by", "by", "ADP", "_", "case"),
             *english_phrase(clause.agent, "Sing", "obl:agent")]
    return [*english_phrase(clause.patient, clause.number, "nsubj:pass"),
            Word("was" if clause.number == "Sing" else "were", "be", "AUX",
                 FINITE.format(clause.number), "aux:pass"),
            Word(participle, lemma, "VERB", "Tense=Past|VerbForm=Part|Voice=Pass", "root"),
            *particles, *(agent if clause.names_agent else [])]


def spanish_phrase(noun: Noun, number: str, deprel: str, preposition: str = "") -> list[Word]:
    feats = f"Gender={noun.gender}|Number={number}"
    article = {"MascSing": "el", "MascPlur": "los", "FemSing": "la", "FemPlur": "las"}[
        noun.gender + number]
    form = noun.spanish[number]
    return [*([Word(preposition, preposition, "ADP", "_", "case")] if preposition else []),
            Word("el" if form == "arma" else article, "el", "DET",
                 f"Definite=Def|{feats}|PronType=Art", "det"),
            Word(form, noun.spanish["Sing"], "NOUN", feats, deprel)]


def spanish_finite(event: Event, number: str) -> Word:
    lemma, singular, plural, _ = event.spanish
    return Word(singular if number == "Sing" else plural, lemma, "VERB", FINITE.format(number),
                "root")


def spanish_participle(event: Event, gender: str, number: str) -> Word:
    form = event.spanish[3][:-1] + ("o" if gender == "Masc" else "a") + "s" * (number == "Plur")
    return Word(form, event.spanish[0], "VERB", PARTICIPLE.format(gender, number), "root")


def spanish(clause: Clause) -> list[Word]:
    event, voice, patient, number, agent, names_agent = clause
    se = Word("se", "él", "PRON", "Person=3|PronType=Prs|Reflex=Yes", "expl:pass")
    as_object = spanish_phrase(patient, number, "obj", "a" * (patient.english["Sing"] in PEOPLE))
    as_subject = spanish_phrase(patient, number, "nsubj:pass")
    if voice == "Active":
        return [*spanish_phrase(agent, "Sing", "nsubj"), spanish_finite(event, "Sing"), *as_object]
    if voice == "I":
        return [se._replace(deprel="expl:impers"), spanish_finite(event, "Sing"), *as_object]
    if voice == "R":
        return [se, spanish_finite(event, number), *as_subject]
    return [*as_subject,
            Word("fue" if number == "Sing" else "fueron", "ser", "AUX", FINITE.format(number),
                 "aux:pass"),
            spanish_participle(event, patient.gender, number),
            *(spanish_phrase(agent, "Sing", "obl:agent", "por") if names_agent else [])]


def conllu(sent_id: str, words: list[Word]) -> str:
    words = [words[0]._replace(form=words[0].form.capitalize()), *words[1:]]
    text = " ".join(word.form for word in words).replace(" a el ", " al ")
    lines = [f"# sent_id = {sent_id}", f"# text = {text}"]
    verb = [word.deprel for word in words].index("root") + 1
    for position, word in enumerate(words, 1):
        head = 0 if position == verb else verb
        if word.deprel in ("det", "case"):
            head = [other.upos for other in words].index("NOUN", position) + 1
        if word.form == "a" and words[position].form == "el":
            lines.append(f"{position}-{position + 1}\tal" + "\t_" * 8)
        lines.append(f"{position}\t{word.form}\t{word.lemma}\t{word.upos}\t_\t{word.feats}\t"
                     f"{head}\t{word.deprel}\t_\t_")
    return "\n".join(lines) + "\n\n"


def treebank(language: str, say: Callable[[Clause], list[Word]]) -> str:
    return NOTE + "".join(conllu(f"{language}-{number}", say(clause))
                          for number, clause in enumerate(clauses(), 1))


def dictionary() -> str:
    rows = [(event.english[0].replace("_", " "), event.spanish[0], "VERB") for event in ALL_EVENTS]
    rows += [(name, noun.spanish["Sing"], "NOUN") for name, noun in NOUNS.items()]
    return "".join("\t".join(row) + "\n" for row in sorted(rows + OTHER_SENSES))


def lexicon() -> str:
    words = []
    for number in "Sing", "Plur":
        words += [spanish_phrase(noun, number, "root")[-1] for noun in NOUNS.values()]
        for event in ALL_EVENTS:
            words += [spanish_finite(event, number), spanish_participle(event, "Masc", number),
                      spanish_participle(event, "Fem", number)]
    return "lemma\tupos\tfeats\tform\n" + "".join(sorted(
        f"{word.lemma}\t{word.upos}\t{word.feats}\t{word.form}\n" for word in words))


def main() -> None:
    directory = pathlib.Path(sys.argv[1]) if len(sys.argv) > 1 else pathlib.Path(__file__).parent
    for name, text in [("en.conllu", treebank("en", english)),
                       ("es.conllu", treebank("es", spanish)),
                       ("dictionary.tsv", dictionary()), ("lexicon.tsv", lexicon())]:
        (directory / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
