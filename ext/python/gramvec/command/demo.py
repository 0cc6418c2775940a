"""gramvec demo."""
from __future__ import annotations

import sys
from pathlib import Path

from ..studies import report, run_study
from .common import database, new_parser
from .reports import save
from .settings import from_file

SHOWN = {"gender": ("effect", "table5"), "transfer": ("examples",)}


def samples() -> Path:
    """The package's own, or else the checkout's."""
    package = Path(__file__).resolve().parent.parent
    return package / "samples" if (package / "samples").is_dir() else package.parents[2] / "samples"


def demo(arguments: list[str]) -> None:
    parser = new_parser("demo", "Runs both papers' studies on the model-written samples.")
    parser.add_argument("folder", nargs="?", default="gramvec-output", type=Path,
                        help="where demo.db and demo.html go (default: gramvec-output)")
    folder = parser.parse_args(arguments).folder
    with database(str(folder / "demo.db")) as db:
        for study, tables in SHOWN.items():
            print(f"Running the {study} study on its sample ...", file=sys.stderr)
            settings = from_file(samples() / study / "settings.json")
            settings.update(data=samples() / study, replace=True, progress=False)
            result = run_study(db, study, settings, None)
            for table in tables:
                print(result.report(format="text", table=table))
        sample = samples() / "transfer"
        for statement in (sample / "sentences.sql").read_text(encoding="utf-8").split(";\n"):
            for (translation,) in db.execute(statement, {"folder": str(sample)}).fetchall():
                print(translation)
        save(report(db), folder / "demo.html")
    print("The samples are model-written: they show the methods, and are no evidence about any "
          f"language.\nThe report is {folder / 'demo.html'}, and every table is in "
          f"{folder / 'demo.db'}. For a corpus of your own:\n"
          "  gramvec study --language it --corpus corpus.txt --lexicon treebank.conllu")
