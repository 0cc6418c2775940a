"""Small model-written lexicons, and the SQL around gv_context_map."""
COLUMNS = "form, lemma, pos, gender, number, feats"
GENDERS = {"m": "Masc", "f": "Fem", "n": "Neut", "-": None}
NUMBERS = {"s": "Sing", "p": "Plur", "-": None}


def paradigms(text):
    """Each line is `lemma pos feats` and then forms, written form:<genders><number>."""
    rows = []
    for line in text.strip().splitlines():
        lemma, pos, feats, *forms = line.split()
        for form, tag in (entry.split(":") for entry in forms):
            rows += [(form, lemma.replace("+", " "), pos, GENDERS[gender], NUMBERS[tag[-1]],
                      None if feats == "-" else feats) for gender in tag[:-1]]
    return rows


ITALIAN = paradigms("""
il DET PronType=Art il:ms lo:ms i:mp gli:mp
la DET PronType=Art la:fs le:fp
un DET PronType=Art un:ms uno:ms
una DET PronType=Art una:fs
un' DET PronType=Art un':fs
del ADP PronType=Art del:ms dello:ms dei:mp degli:mp
della ADP PronType=Art della:fs delle:fp
nel ADP PronType=Art nel:ms nello:ms
nella ADP PronType=Art nella:fs
quello DET PronType=Dem quel:ms quello:ms quella:fs
ciò PRON PronType=Dem ciò:ms
lungo ADJ Degree=Pos lungo:ms lunga:fs lunghi:mp lunghe:fp
lungo ADJ Degree=Sup lunghissimo:ms lunghissima:fs
breve ADJ Degree=Pos breve:mfs
usato ADJ Degree=Pos usato:ms usata:fs
usare VERB VerbForm=Part usato:ms usata:fs
essere AUX VerbForm=Part stato:ms stata:fs
essere AUX VerbForm=Fin è:-s
mondo ADJ Degree=Pos mondo:ms monda:fs
durare VERB VerbForm=Part durato:ms durata:fs
mondo NOUN - mondo:ms
stato NOUN - stato:ms
durata NOUN - durata:fs
dio NOUN - dio:ms dei:mp
la NOUN - la:ms
viaggio NOUN - viaggio:ms viaggi:mp
gita NOUN - gita:fs gite:fp
città NOUN - città:fs città:fp
fine NOUN - fine:mfs
""")
ITALIAN_COUNTS = {
    "il": 900, "lo": 90, "la": 1000, "i": 300, "gli": 150, "le": 420, "un": 500, "uno": 40,
    "una": 400, "un'": 60, "del": 350, "dello": 30, "della": 330, "dei": 110, "degli": 45,
    "delle": 130, "nel": 200, "nello": 15, "nella": 190, "quel": 80, "quello": 30, "quella": 70,
    "ciò": 25, "lungo": 40, "lunga": 35, "lunghi": 9, "lunghe": 8, "lunghissimo": 2, "breve": 20,
    "usato": 12, "usata": 11, "stato": 200, "stata": 15, "è": 600, "mondo": 100, "monda": 1,
    "durato": 6, "durata": 14, "viaggio": 50, "viaggi": 10, "gita": 20, "gite": 4, "città": 60,
    "fine": 70, "sconosciuta": 3}

GERMAN = paradigms("""
der DET Case=Nom der:ms die:fs das:ns die:mfnp
der DET Case=Acc den:ms
der DET Case=Dat dem:mns der:fs den:mfnp
ein DET Case=Nom ein:mns eine:fs
alt ADJ Case=Nom|Declension=Strong|Degree=Pos alter:ms alte:fs altes:ns
alt ADJ Case=Dat|Declension=Weak|Degree=Pos alten:mfns
alt ADJ Case=Nom|Declension=Strong|Degree=Cmp älterer:ms ältere:fs älteres:ns
im ADP - im:--
essen VERB VerbForm=Inf essen:--
Essen NOUN Case=Nom Essen:ns
Haus NOUN Case=Nom Haus:ns Häuser:np
Blume NOUN Case=Nom Blume:fs
""")
GERMAN_COUNTS = {
    "der": 1000, "die": 950, "das": 400, "dem": 300, "den": 380, "ein": 250, "eine": 240,
    "alter": 30, "alte": 50, "altes": 20, "alten": 90, "älterer": 3, "ältere": 6, "älteres": 1,
    "im": 350, "in": 700, "essen": 20, "haus": 40, "häuser": 12, "blume": 9}

FRENCH = paradigms("""
le DET Definite=Def le:ms la:fs les:-p
de+le ADP Definite=Def du:ms
de ADP - de:--
petit ADJ - petit:ms petite:fs petits:mp petites:fp
vert ADJ - vert:ms verte:fs
noir ADJ - noir:ms noire:fs
gris ADJ - gris:ms
grise ADJ - grise:fs
brise ADJ - brise:fs
""")
FRENCH_COUNTS = {
    "le": 800, "la": 900, "les": 700, "du": 300, "de": 2000, "petit": 30, "petite": 20,
    "petits": 9, "petites": 8, "vert": 7, "verte": 6, "noir": 11, "noire": 10, "gris": 4,
    "grise": 3, "brise": 2}


def load(db, lexicon, counts, language=None):
    """Creates `lexicon`, a gv_lexicon if it has a language, and `vocab`."""
    db.execute("DROP TABLE IF EXISTS lexicon")
    db.execute("DROP TABLE IF EXISTS vocab")
    if language:
        db.execute(f"CREATE VIRTUAL TABLE lexicon USING gv_lexicon(language={language})")
        db.executemany(f"INSERT INTO lexicon({COLUMNS}) VALUES (?, ?, ?, ?, ?, ?)", lexicon)
    else:
        db.table("lexicon", COLUMNS, lexicon)
    db.table("vocab", "word, count", counts.items())


def map_rows(db, scheme, **options):
    return db.rows("SELECT * FROM gv_context_map('lexicon', 'vocab', ?, ?)", scheme, options)


class Contexts(dict):
    """A form's context, or a list where it has several. A form with no row is its own."""

    def __missing__(self, form):
        return form

    def of(self, forms):
        return [self[form] for form in forms.split()]


def contexts(db, scheme, **options):
    found = {}
    for form, context, _, _ in map_rows(db, scheme, **options):
        found.setdefault(form, []).append(context)
    return Contexts({form: each if len(each) > 1 else each[0] for form, each in found.items()})
