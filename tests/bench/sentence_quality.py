"""The figures of sql/manual/results.md. Spaces and grammars are kept for the next run.

- chrF: character 1- to 6-grams without spaces, beta 2, counts summed over the corpus.
- verb choice: of the English verbs, the share whose translation's lemma the human translation of
  that line has too.
- construction: of the agentless passives that the human translator said with one of the three
  passives (by gv_passive_links), the share for which gv_generate chose the same.
"""
import argparse
import collections
import json
import os
import pathlib
import random
import resource
import sqlite3
import subprocess
import time

import numpy
import numpy.typing

Counts = numpy.typing.NDArray[numpy.float64]

PASSIVES = ["nsubj_PP", "nsubj_RP", "obj_IP"]
REFERENCES = {"newstest2013": "es.human", "flores": "es.human", "ntrex": "es.human-1"}
ORDERS = 6
RESAMPLES = 1000
JUDGED = 100
DRAW = 3  # the rules changed after the earlier draws were read, so their lines are left out

TREEBANKS = {"es": "transfer/es_*.conllu.zst", "pt": "languages/pt/treebank.conllu.zst"}
DICTIONARIES = {
    "es": ["transfer/apertium-dictionary-en-es.tsv", "transfer/compmt-dictionary-en-es.txt",
           "languages/es/freedict.en-es.tsv", "languages/es/muse.en-es.tsv"],
    "pt": ["languages/pt/freedict.en-pt.tsv", "languages/pt/muse.en-pt.tsv"],
}
RECIPE = """BEGIN;
CREATE TABLE dict AS {dictionaries};
CREATE TABLE en AS
SELECT * FROM gv_triple_counts('transfer/en_*.conllu.zst', 'en', '{{"multiwords": "dict"}}');
CREATE TABLE {code} AS
SELECT * FROM gv_triple_counts('{treebank}', '{code}', '{{"multiwords": "dict"}}');
CREATE VIRTUAL TABLE space
USING gv_space(source=en, target={code}, dictionary=dict, languages='en-{code}');
CREATE VIRTUAL TABLE forms
USING gv_lexicon(file='languages/{code}/lexicon.tsv.zst', language={code});
CREATE VIRTUAL TABLE grammar USING gv_grammar(treebank='{treebank}', lexicon=forms);
COMMIT;"""


def recipe(code: str) -> str:
    return RECIPE.format(code=code, treebank=TREEBANKS[code], dictionaries=" UNION ALL ".join(
        f"SELECT source, target, pos FROM gv_read_dictionary('{path}')"
        for path in DICTIONARIES[code]))


def connect(library: pathlib.Path, path: pathlib.Path) -> sqlite3.Connection:
    db = sqlite3.connect(path, isolation_level=None)
    db.enable_load_extension(True)
    db.load_extension(str(library))
    return db


def lines(corpus: str, version: str) -> list[str]:
    text = subprocess.check_output(["zstdcat", f"parallel/{corpus}/{version}.txt.zst"], text=True)
    return text.split("\n")[:-1]


def line_of(sent_id: str) -> int:
    return int(sent_id.partition("-")[0]) - 1


def ngram_counts(translations: list[str], references: list[str]) -> Counts:
    """For each line and order: the matches, the translation's n-grams and the reference's."""
    counts = numpy.zeros((len(references), ORDERS, 3))
    for line, pair in enumerate(zip(translations, references, strict=True)):
        texts = ["".join(text.split()) for text in pair]
        for order in range(1, ORDERS + 1):
            ours, theirs = (collections.Counter(text[start:start + order]
                                                for start in range(len(text) - order + 1))
                            for text in texts)
            counts[line, order - 1] = (ours & theirs).total(), ours.total(), theirs.total()
    return counts


def chrf(counts: Counts) -> float:
    matches, ours, theirs = counts.sum(axis=0).T
    precision, recall = (matches / ours).mean(), (matches / theirs).mean()
    return float(100 * 5 * precision * recall / (4 * precision + recall))


def share(counts: Counts) -> float:
    hits, total = counts.sum(axis=0)
    return float(100 * hits / total)


def gain(first: Counts, second: Counts) -> str:
    """The difference, with its 95% interval from resampling lines."""
    measure = chrf if first.ndim == 3 else share
    samples = numpy.random.default_rng(1).integers(len(first), size=(RESAMPLES, len(first)))
    low, high = numpy.percentile([measure(first[s]) - measure(second[s]) for s in samples],
                                 [2.5, 97.5])
    return f"{measure(first) - measure(second):+.2f} [{low:+.2f}, {high:+.2f}]"


def english(corpus: str) -> str:
    return f"parallel/{corpus}/en.conllu.zst"


def translate(db: sqlite3.Connection, corpus: str, scoring: str = "prior") -> list[str]:
    """Leaves the translations in the table `trees` too."""
    db.execute("DROP TABLE IF EXISTS temp.trees")
    db.execute("CREATE TEMP TABLE trees AS "
               "SELECT * FROM gv_generate_tree('space', 'grammar', ?, ?)",
               (english(corpus), json.dumps({"scoring": scoring})))
    texts, within = [""] * len(lines(corpus, "en")), 0
    for sent_id, word, form, misc in db.execute("SELECT sent_id, id, form, misc FROM trees"):
        if within:
            within -= 1
            continue
        texts[line_of(sent_id)] += form + ("" if misc else " ")
        if isinstance(word, str):
            first, last = map(int, word.split("-"))
            within = last - first + 1
    return [text.strip() for text in texts]


def verb_counts(db: sqlite3.Connection, corpus: str) -> Counts:
    """For each line: the verbs of `trees` that the reference has too, and all of them."""
    used = {(line_of(sent_id), lemma.lower().split()[0]) for sent_id, lemma in db.execute(
        "SELECT sent_id, lemma FROM gv_read_conllu(?) WHERE upos IN ('VERB', 'AUX')",
        (f"parallel/{corpus}/{REFERENCES[corpus]}.conllu.zst",))}
    counts = numpy.zeros((len(lines(corpus, "en")), 2))
    for sent_id, lemma in db.execute("SELECT sent_id, lemma FROM trees WHERE upos = 'VERB'"):
        counts[line_of(sent_id)] += (line_of(sent_id), lemma) in used, 1
    return counts


def constructions(db: sqlite3.Connection, corpus: str) -> list[tuple[str, str]]:
    """The human's construction and that of `trees`, for each passive."""
    db.execute("CREATE INDEX temp.by_word ON trees(sentence, id)")
    chosen = {(sentence, verb): reason.partition(":")[0] for sentence, verb, reason in db.execute(
        "SELECT word.sentence, verb.source_id, word.reason FROM trees AS word JOIN trees AS verb "
        "ON verb.sentence = word.sentence AND verb.id = word.head "
        "WHERE word.reason GLOB 'nsubj_?P:*' OR word.reason GLOB 'obj_IP:*'")}
    for sentence, verb, first in db.execute(
            "SELECT a.sentence, a.source_id, b.source_id FROM trees AS a JOIN trees AS b ON "
            "b.sentence = a.sentence AND b.id = a.head WHERE a.deprel = 'conj' "
            "AND a.feats GLOB '*VerbForm=Part'").fetchall():
        chosen.setdefault((sentence, verb), chosen.get((sentence, first), "other"))
    links = db.execute(
        "SELECT sentence, verb_id, outcome FROM gv_passive_links(?, ?, 'en-es', ?) "
        "WHERE NOT has_agent",
        (english(corpus), f"parallel/{corpus}/{REFERENCES[corpus]}.conllu.zst",
         json.dumps({"segment": r"^\d+", "dictionary": "dict"})))
    return [(outcome, chosen.get((sentence, verb), "other"))
            for sentence, verb, outcome in links if outcome in PASSIVES]


def print_constructions(pairs: list[tuple[str, str]]) -> None:
    ours = numpy.array([(human == chosen, 1) for human, chosen in pairs])
    always = numpy.array([(human == "nsubj_RP", 1) for human, _ in pairs])
    recalls = ", ".join(f"{name} {pairs.count((name, name))} of "
                        f"{sum(human == name for human, _ in pairs)}" for name in PASSIVES)
    print(f"  construction: {share(ours):.1f}% of {len(pairs)}, always reflexive "
          f"{share(always):.1f}%, gain {gain(ours, always)}; recall {recalls}")


def print_spanish(db: sqlite3.Connection, corpus: str, folder: pathlib.Path) -> None:
    reference = lines(corpus, REFERENCES[corpus])
    peer = ngram_counts(lines(corpus, "es.Apertium"), reference)
    print(f"{corpus}: Apertium's chrF is {chrf(peer):.1f}")
    ngrams, verbs = {}, {}
    for scoring in "ct", "counts", "prior":
        translations = translate(db, corpus, scoring)
        ngrams[scoring] = ngram_counts(translations, reference)
        verbs[scoring] = verb_counts(db, corpus)
        print(f"  {scoring}: chrF {chrf(ngrams[scoring]):.1f}, verbs {share(verbs[scoring]):.1f}%")
    (folder / f"{corpus}.es.txt").write_text("\n".join(translations) + "\n")
    if corpus == "flores":
        write_sample(db, corpus, translations, folder / "passives.tsv")
    print(f"  over Apertium: {gain(ngrams['prior'], peer)}")
    print(f"  CT adds {gain(ngrams['prior'], ngrams['counts'])} to chrF, "
          f"and {gain(verbs['prior'], verbs['counts'])} to verbs")
    print_constructions(constructions(db, corpus))


def write_sample(db: sqlite3.Connection, corpus: str, translations: list[str],
                 path: pathlib.Path) -> None:
    """Passives drawn at random, each with its line and the translation, for a judge to read."""
    passives = db.execute(
        "SELECT DISTINCT sentence, verb_id, trees.sent_id, verb FROM gv_passives(?, 'en') "
        "JOIN trees USING (sentence) ORDER BY 1, 2",
        (english(corpus),)).fetchall()
    source = lines(corpus, "en")
    for seed in range(1, DRAW):
        read = {line_of(row[2]) for row in random.Random(seed).sample(passives, JUDGED)}
        passives = [row for row in passives if line_of(row[2]) not in read]
    path.write_text("".join(
        f"{verb}\t{source[line_of(sent_id)]}\t{translations[line_of(sent_id)]}\n"
        for _, _, sent_id, verb in random.Random(DRAW).sample(passives, JUDGED)))


def print_speed(db: sqlite3.Connection) -> None:
    start = time.process_time()
    (count,) = db.execute("SELECT count(text) FROM gv_generate('space', 'grammar', ?)",
                          (english("flores"),)).fetchone()
    print(f"{count} sentences take {time.process_time() - start:.1f} CPU seconds, and the process "
          f"{resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in "library", "data", "folder":
        parser.add_argument(f"--{name}", required=True, type=lambda p: pathlib.Path(p).resolve())
    parser.add_argument("--corpora", nargs="*", default=["flores", "ntrex"], choices=REFERENCES)
    given = parser.parse_args()
    given.folder.mkdir(parents=True, exist_ok=True)
    os.chdir(given.data)
    for code in TREEBANKS:
        path = given.folder / f"{code}.db"
        if not path.exists() or path.stat().st_size == 0:
            # In another process, so that building does not count as translating's memory.
            subprocess.run(["sqlite3", "-bail", "-cmd", f".load '{given.library}'", str(path)],
                           input=recipe(code), text=True, check=True)
    spanish = connect(given.library, given.folder / "es.db")
    print_speed(spanish)
    for corpus in given.corpora:
        print_spanish(spanish, corpus, given.folder)
    portuguese = translate(connect(given.library, given.folder / "pt.db"), "ntrex")
    score = chrf(ngram_counts(portuguese, lines("ntrex", "pt.human")))
    print(f"ntrex in Portuguese: chrF {score:.1f}")


if __name__ == "__main__":
    main()
