"""gv_study with a progress bar, and reports that show themselves in a notebook."""
from __future__ import annotations

import contextlib
import html
import sqlite3
from typing import Any, Iterator

from .cluster import cluster
from .progress import ctrl_c_interrupts, progress_bar
from .tables import query, query_json, to_json
from .transactions import committed

PROGRESS_FUNCTION = "gramvec_python_study_progress"
TASK_FUNCTION = "gramvec_python_task"


class Report(str):
    """gv_report's text. A notebook renders a page, a figure or a Markdown table."""

    def _repr_html_(self) -> str | None:
        if not self.startswith("<!DOCTYPE html>"):
            return None
        # In a frame, the page's styles and the notebook's cannot reach each other.
        return (f'<iframe sandbox srcdoc="{html.escape(self)}" '
                'style="width: 100%; height: 48em; border: 0"></iframe>')

    def _repr_svg_(self) -> str | None:
        return str(self) if self.startswith(("<svg", "<?xml")) else None

    def _repr_markdown_(self) -> str | None:
        return str(self) if self.startswith("|") else None


class Study(dict[str, Any]):
    """gv_study's result: name, made, reused, moved_to and notes. A notebook shows its report."""

    def __init__(self, connection: sqlite3.Connection, result: dict[str, Any]) -> None:
        super().__init__(result)
        self._connection = connection

    def report(self, **options: Any) -> Report:
        """gv_report of this run."""
        return report(self._connection, **{"name": self["name"], **options})

    def _repr_html_(self) -> str:
        notes = "".join(f"<p>{html.escape(note)}</p>" for note in self["notes"])
        return notes + (self.report()._repr_html_() or "")


def report(connection: sqlite3.Connection, **options: Any) -> Report:
    """gv_report, whose options these are."""
    return Report(query(connection, "SELECT gv_report(?)", to_json(options)).fetchall()[0][0])


@contextlib.contextmanager
def _step_bar(connection: sqlite3.Connection, name: str) -> Iterator[dict[str, Any]]:
    """Gives the settings that make gv_study drive the bar. Without tqdm, it names its steps."""
    with progress_bar(desc=name, unit="step") as bar:
        if bar is None:
            yield {"progress": True}
            return

        def show(done: int, planned: int, table: str | None) -> None:
            bar.total, bar.n = planned, done
            bar.set_postfix_str(table or "")

        connection.create_function(PROGRESS_FUNCTION, 3, show)
        yield {"on_progress": PROGRESS_FUNCTION, "progress": False}


def _detach_scratch(connection: sqlite3.Connection) -> None:
    """An interrupted study can run no more SQL, and leaves its scratch database attached."""
    with contextlib.suppress(sqlite3.Error):
        query(connection, "SELECT 1 FROM gv.language_data LIMIT 0")
        query(connection, "DETACH gv")


@contextlib.contextmanager
def _on_cluster(connection: sqlite3.Connection, client: Any) -> Iterator[dict[str, Any]]:
    """Gives the setting that makes gv_study hand over its models and counts."""
    raised: list[Exception] = []  # sqlite3 would only say that the function failed
    with cluster(connection, client) as tasks:
        def hand_over(phase: str, *call: str) -> None:
            try:
                (tasks.start if phase == "start" else tasks.finish)(*call)
            except Exception as error:
                raised.append(error)
                raise

        connection.create_function(TASK_FUNCTION, -1, hand_over)
        try:
            yield {"on_task": TASK_FUNCTION}
        except sqlite3.Error:
            if raised:
                raise raised[0] from None
            raise


def run_study(connection: sqlite3.Connection, name: str, settings: dict[str, Any],
              client: Any) -> Study:
    with contextlib.ExitStack() as stack:
        stack.enter_context(committed(connection))
        stack.callback(_detach_scratch, connection)
        if client is not None:
            settings = {**settings, **stack.enter_context(_on_cluster(connection, client))}
        stack.enter_context(ctrl_c_interrupts(connection))
        result = query_json(connection, "SELECT gv_study(?, ?)", name, to_json(settings))
    return Study(connection, result)


def study(connection: sqlite3.Connection, study: str, /, *, progress: bool = True,
          client: Any = None, **settings: Any) -> Study:
    """Runs gv_study. Ctrl-C raises KeyboardInterrupt, and the same call goes on from there.

    With `client`, a Dask client or a scheduler's address, its models and counts are tasks there.
    """
    with contextlib.ExitStack() as stack:
        if not progress:
            settings["progress"] = False
        elif "on_progress" not in settings:
            settings.update(stack.enter_context(_step_bar(connection, study)))
        result = run_study(connection, study, settings, client)
    return result
