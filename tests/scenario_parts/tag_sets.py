"""A lexicon in a tag set of the user's own."""
FILES = {
    "tags.tsv": b"pattern\tpos\tfeats\n/\tOR\n^n\tNOUN\n(\\d)\t\tNounClass=$1\n",
    "tagged.tsv": b"kitabu\tkitabu\tn7/n8\n",
}
FILE_CALLS = ["""gv_read_lexicon('tagged.tsv', '{"tags": "tags.tsv"}')"""]
