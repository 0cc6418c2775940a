"""Writes the gender sample from words.txt: python3 samples/gender/generate.py [FOLDER].

A noun's topic, and a taste of its own, choose the adjectives and verbs around it. Its gender
chooses only their endings and its articles, so any gender in the trained vectors comes from
agreement. The English corpus has the same nouns and tastes, and no agreement.
"""
import dataclasses
import gzip
import itertools
import pathlib
import random
import sys
from typing import Iterable, Iterator

HERE = pathlib.Path(__file__).resolve().parent
SENTENCES = 12000
PLURAL_SHARE = 0.15
STRAY_SHARE = 0.2  # of the sentences take their adjective from another topic
# How many of each topic's masculine and feminine nouns the pairs use. They vary as they would by
# chance: with equal numbers, leaving a noun out makes its topic predict the wrong gender.
MEASURED = [(4, 4), (5, 3), (6, 2), (3, 5), (2, 6), (4, 4), (3, 5), (5, 3), (2, 6), (3, 5), (6, 2),
            (5, 3)]

# By gender and number: before most consonants, before s + consonant or z, and before a vowel.
DEFINITE = {"ms": ("il", "lo", "l'"), "fs": ("la", "la", "l'"),
            "mp": ("i", "gli", "gli"), "fp": ("le", "le", "le")}
INDEFINITE = {"ms": ("un", "uno", "un"), "fs": ("una", "una", "un'")}
JOINED_ARTICLE = {"il": "l", "lo": "llo", "l'": "ll'", "la": "lla", "i": "i", "gli": "gli",
                  "le": "lle"}
PREPOSITIONS = {"de": ("parla", "speaks of"), "a": ("pensa", "thinks about")}
PEOPLE = [("lui", "lei", "he", "she"), ("uomo", "donna", "man", "woman"),
          ("padre", "madre", "father", "mother"), ("ragazzo", "ragazza", "boy", "girl"),
          ("figlio", "figlia", "son", "daughter")]
FIXED_ENTRIES = [
    ("è", "essere", "AUX:ind+pres+3+s"), ("sono", "essere", "AUX:ind+pres+3+p"),
    ("ha", "avere", "AUX:ind+pres+3+s"), ("parla", "parlare", "VER:ind+pres+3+s"),
    ("pensa", "pensare", "VER:ind+pres+3+s"), ("molto", "molto", "ADV"), ("e", "e", "CON"),
    ("lui", "lui", "PRO-PERS-3-M-S"), ("lei", "lei", "PRO-PERS-3-F-S"),
    ("stato", "stato", "NOUN-M:s")]

Word = tuple[str, str]  # Italian, English


@dataclasses.dataclass
class Noun:
    italian: str
    english: str
    gender: str  # m or f
    topic: int
    measured: bool
    adjectives: list[Word]  # the liked ones several times over
    verbs: list[Word]


def read_nouns(rng: random.Random) -> list[Noun]:
    def with_taste(words: list[Word]) -> list[Word]:
        return [word for word in words for _ in range(rng.choice([1, 1, 3, 6]))]

    nouns = []
    for topic, paragraph in enumerate((HERE / "words.txt").read_text().split("\n\n")[1:]):
        lines = {kind: [(entry.split("=")[0], entry.split("=")[1]) for entry in entries]
                 for kind, *entries in map(str.split, paragraph.splitlines())}
        for kind, measured in zip(("Masc", "Fem"), MEASURED[topic]):
            for i, (italian, english) in enumerate(lines[kind]):
                nouns.append(Noun(italian, english, kind[0].lower(), topic, i < measured,
                                  with_taste(lines["ADJ"]), with_taste(lines["VERB"])))
    return nouns


def plural(word: str) -> str:
    stem = word[:-1]
    if word.endswith(("co", "go", "ca", "ga")) and word != "malinconico":
        stem += "h"
    return stem + "e" if word.endswith("a") else stem.removesuffix("i") + "i"


def agree(word: str, features: str) -> str:
    """An adjective or a participle, in a gender and number such as "fp"."""
    if features[0] == "f" and word.endswith("o"):
        word = word[:-1] + "a"
    return plural(word) if features[1] == "p" else word


def participle(verb: str) -> str:
    return verb.removesuffix("re") + "to"


def article(forms: dict[str, tuple[str, str, str]], features: str, word: str) -> str:
    impure = word[0] == "z" or (word[0] == "s" and word[1] not in "aeiou")
    return forms[features][2 if word[0] in "aeiou" else 1 if impure else 0]


def sentence(rng: random.Random, nouns: list[Noun]) -> Word:
    noun = rng.choice(nouns)
    many = rng.random() < PLURAL_SHARE
    features = noun.gender + "sp"[many]
    form = plural(noun.italian) if many else noun.italian
    adjective, quality = rng.choice(
        (rng.choice(nouns) if rng.random() < STRAY_SHARE else noun).adjectives)
    verb, done = rng.choice(noun.verbs)
    adjective, agreeing = agree(adjective, features), agree(participle(verb), features)
    the = article(DEFINITE, features, form)
    a = the if many else article(INDEFINITE, features, form)
    be, been = "sono" if many else "è", agree("stato", features)
    sex, people = rng.randrange(2), rng.choice(PEOPLE)
    who, person = people[sex], people[2 + sex]
    if people is not PEOPLE[0]:
        who, person = f"{article(DEFINITE, 'mf'[sex] + 's', who)} {who}", f"the {person}"
    preposition, (thinks, thinks_of) = rng.choice(list(PREPOSITIONS.items()))
    name = noun.english
    return rng.choice([
        (f"{the} {form} {be} {been} {agreeing}", f"the {name} was {done}"),
        (f"{the} {form} {adjective} {be} {agreeing}", f"the {quality} {name} is {done}"),
        (f"{agree('questo', features)} {form} {be} molto {adjective}",
         f"this {name} is very {quality}"),
        (f"{who} ha {participle(verb)} {a} {form} {adjective}",
         f"{person} has {done} one {quality} {name}"),
        (f"{who} {thinks} {preposition}{JOINED_ARTICLE[the]} {form} {adjective} e {agreeing}",
         f"{person} {thinks_of} the {quality} and {done} {name}"),
    ])


def corpus(rng: random.Random, nouns: list[Noun], language: int) -> bytes:
    lines = (sentence(rng, nouns)[language].replace("' ", "'").capitalize() + ".\n"
             for _ in range(SENTENCES))
    return gzip.compress("".join(lines).encode(), mtime=0)


def lexicon(nouns: list[Noun]) -> Iterator[tuple[str, str, str]]:
    """As in Morph-it!, feminine articles have lemmas of their own, which hides their partners."""
    yield from FIXED_ENTRIES
    for masculine, feminine, _, _ in PEOPLE[1:]:
        yield from [(masculine, masculine, "NOUN-M:s"), (feminine, feminine, "NOUN-F:s")]
    for noun in nouns:
        yield noun.italian, noun.italian, f"NOUN-{noun.gender.upper()}:s"
        yield plural(noun.italian), noun.italian, f"NOUN-{noun.gender.upper()}:p"
    for features, forms in DEFINITE.items():
        gender, number = features[0], features[1]
        tag, lemma = f"{gender.upper()}:{number}", DEFINITE[gender + "s"][0]
        yield from ((form, lemma, f"ART-{tag}") for form in forms)
        yield from ((form, INDEFINITE[features][0], f"ART-{tag}")
                    for form in INDEFINITE.get(features, ()))
        yield from ((stem + JOINED_ARTICLE[form], stem + JOINED_ARTICLE[lemma], f"ARTPRE-{tag}")
                    for stem in PREPOSITIONS for form in forms)
        yield agree("questo", features), "questo", f"DET-DEMO:{gender}+{number}"
        yield agree("stato", features), "essere", f"AUX:part+past+{number}+{gender}"
        for noun in nouns:
            yield from ((agree(word, features), word, f"ADJ:pos+{gender}+{number}")
                        for word, _ in noun.adjectives)
            yield from ((agree(participle(verb), features), verb,
                         f"VER:part+past+{number}+{gender}") for verb, _ in noun.verbs)


def scored_pairs(rng: random.Random, nouns: list[Noun]) -> list[tuple[Noun, Noun, float]]:
    """A score is high within a topic, and higher the more alike the two tastes are."""
    def score(a: Noun, b: Noun) -> float:
        ours, theirs = a.adjectives + a.verbs, b.adjectives + b.verbs
        shared = sum(min(ours.count(word) / len(ours), theirs.count(word) / len(theirs))
                     for word in sorted(set(ours)))
        return round(10 * shared if a.topic == b.topic else rng.uniform(0, 2), 1)

    pairs = list(itertools.combinations([noun for noun in nouns if noun.measured], 2))
    related = [(a, b) for a, b in pairs if a.topic == b.topic]
    unrelated = [(a, b) for a, b in pairs if a.topic != b.topic]
    # Each kind has as many pairs of one gender as of two, so that topic does not pass for gender.
    return [(a, b, score(a, b)) for kind in (related, unrelated) for same in (True, False)
            for a, b in rng.sample([(a, b) for a, b in kind if (a.gender == b.gender) == same], 60)]


def write_rows(path: pathlib.Path, rows: Iterable[Iterable[object]]) -> None:
    path.write_text("".join("\t".join(map(str, row)) + "\n" for row in rows), encoding="utf-8")


def main(folder: pathlib.Path) -> None:
    rng = random.Random(1)
    nouns = read_nouns(rng)
    (folder / "corpus.txt.gz").write_bytes(corpus(rng, nouns, 0))
    (folder / "corpus-en.txt.gz").write_bytes(corpus(rng, nouns, 1))
    write_rows(folder / "lexicon.tsv", sorted(set(lexicon(nouns))))
    pairs, names = scored_pairs(rng, nouns), {"m": "Masc", "f": "Fem"}
    write_rows(folder / "pairs.tsv", [
        ("word1", "word2", "score", "gender1", "gender2"),
        *((a.italian, b.italian, score, names[a.gender], names[b.gender])
          for a, b, score in pairs)])
    write_rows(folder / "pairs-en.tsv", [
        ("word1", "word2", "score"), *((a.english, b.english, score) for a, b, score in pairs)])
    write_rows(folder / "dictionary-en-it.tsv",
               ((noun.english, noun.italian) for noun in nouns if not noun.measured))


if __name__ == "__main__":
    main(pathlib.Path(sys.argv[1]) if len(sys.argv) > 1 else HERE)
