"""Short notation for the tests' CoNLL-U."""

FEATURES = {"sg": "Number=Sing", "pl": "Number=Plur", "past": "Tense=Past", "pres": "Tense=Pres",
            "imp": "Tense=Imp", "part": "VerbForm=Part", "inf": "VerbForm=Inf"}


def conllu(*sentences):
    """A word is form/lemma/upos/head/deprel[/features]; an empty lemma is the form, + a space."""
    lines = []
    for sentence in sentences:
        for position, word in enumerate(sentence.split(), 1):
            form, lemma, upos, head, deprel, *features = word.replace("+", " ").split("/")
            feats = "|".join(FEATURES.get(name, name) for name in features) or "_"
            lines.append(f"{position}\t{form}\t{lemma or form}\t{upos}\t_\t{feats}\t{head}\t"
                         f"{deprel}\t_\t_\n")
        lines.append("\n")
    return "".join(lines)
