"""Two model-written languages with one grammar, for the tests of phrase-based translation.

Each noun has its own few adjectives, verbs and names, and only the names are spelt alike. The
second language puts the adjective after its noun, and has an article of each gender.
"""
import random

NOUNS, ADJECTIVES, VERBS, NAMES = 30, 20, 20, 70


def spelt(letters, kind, number):
    return kind + letters[number // 10] + letters[number % 10]


def parallel(seed, count):
    """Pairs of sentences that translate each other."""
    tastes = random.Random(0)
    likes = [[tastes.sample(range(size), 3) for size in (ADJECTIVES, VERBS, NAMES)]
             for _ in range(NOUNS)]
    rng = random.Random(seed)
    for _ in range(count):
        noun = rng.randrange(NOUNS)
        adjective, verb, name = map(rng.choice, likes[noun])
        name = spelt("abcdefghij", "Jo", name)
        first, second = ([spelt(letters, kind, number) for kind, number
                          in zip(kinds, (verb, adjective, noun))]
                         for letters, kinds in (("abcdefghij", "van"), ("qrstuvwxyz", "klm")))
        described = rng.random() < 0.7
        yield (f"{name} {first[0]} the {first[1] + ' ' if described else ''}{first[2]}.",
               f"{name} {second[0]} {('el', 'la')[noun % 2]} {second[2]}"
               f"{' ' + second[1] if described else ''}.")


def fill(db, count):
    """Makes the tables `one` and `two`, which are no translations of each other."""
    for side, name in enumerate(("one", "two")):
        db.table(name, "text", [(pair[side],) for pair in parallel(side + 1, count)])
