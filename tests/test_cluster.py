"""Studies and counts on a real Dask cluster of two worker processes."""
import json
import os
import signal
import socket
import sqlite3
import threading
import time

import pytest

import gramvec
from gramvec.command import main
from studies import ENGLISH, everything
from support import LIBRARY, ROOT, connect

pytestmark = [pytest.mark.once, pytest.mark.host, pytest.mark.usefixtures("package_library")]


TRANSFER = ROOT / "samples/transfer"
# These hold times, or the random marks of writes, so no two runs agree on them.
TIMED = ("_steps", "_gvmeta", "_studies", "gv_study_tables", "gender_models")


@pytest.fixture(scope="module")
def client(tmp_path_factory):
    import distributed
    with distributed.Client(n_workers=2, threads_per_worker=1, dashboard_address=None,
                            host="127.0.0.1", env={"GRAMVEC_LIBRARY": str(LIBRARY)},
                            local_directory=tmp_path_factory.mktemp("dask")) as client:
        yield client


def untimed(path):
    return {name: rows for name, rows in everything(connect(path)).items()
            if not name.endswith(TIMED)}


def tasks_run(client, function):
    return {task["key"]: task["worker"] for task in client.get_task_stream()
            if task["key"].startswith(function)}


def test_a_study_gives_the_same_tables_even_if_a_worker_is_killed(client, small, monkeypatch):
    monkeypatch.chdir(small.folder)
    changes = dict(ENGLISH, corpus="*.txt", seeds=2, headline="combined", training={"epochs": 2})
    local = small(**changes)
    victim = min(client.run(os.getpid).values())

    def kill_a_worker(done, planned, table):
        if table == "it_original":  # every model has been handed out, and none awaited
            os.kill(victim, signal.SIGKILL)

    client.get_task_stream()
    db = gramvec.connect("cluster.db")
    db.create_function("kill_a_worker", 3, kill_a_worker)
    settings = json.loads(small.settings(**changes))
    assert gramvec.study(db, "gender", client=client, on_progress="kill_a_worker",
                         **settings) == local
    assert untimed("cluster.db") == untimed(small.path)
    assert len(tasks_run(client, "gv_train")) >= 6 and victim not in client.run(os.getpid).values()
    how = "SELECT gv_info('it_original') ->> 'input_hash', gv_info('it_original') ->> 'made_by'"
    assert db.execute(how).fetchall() == small.db.rows(how)
    assert gramvec.study(db, "gender", progress=False, **settings)["made"] == []
    assert not list(small.folder.glob("gramvec-tasks-*"))


@pytest.fixture
def shards(tmp_path, monkeypatch):
    folder = tmp_path / "the [odd] folder"
    folder.mkdir()
    monkeypatch.chdir(folder)
    sentences = (TRANSFER / "es.conllu").read_text().split("\n\n")
    for shard in range(3):
        (folder / f"{shard}.conllu").write_text("\n\n".join(sentences[shard::3]) + "\n\n")
    return "*.conllu"


def test_a_sharded_count_is_the_local_one(client, shards, package_db):
    client.get_task_stream()
    package_db.execute("CREATE TEMP TABLE trees AS SELECT * FROM gv_read_conllu(?)", [shards])
    tables = {"here": (shards, None), "there": (shards, client), "rows": ("trees", client)}
    for table, (treebank, where) in tables.items():
        gramvec.count(package_db, table, treebank, "es", client=where)
    here, there, rows = (package_db.execute(f'SELECT * FROM "{table}"').fetchall()
                         for table in tables)
    assert here == there == rows != []
    columns = {tuple(package_db.execute(f"PRAGMA table_info('{table}')")) for table in tables}
    assert len(columns) == 1


def test_the_command_counts_a_studys_shards_there(client, shards, capfd):
    study = ["study", "transfer", "--english", str(TRANSFER / "en.conllu"), "--spanish", shards,
             "--dictionaries", str(TRANSFER / "dictionary.tsv")]
    client.get_task_stream()
    before = len(tasks_run(client, "gv_triple_counts"))
    assert main([*study, "--db", "here.db"]) == 0
    assert main([*study, "--db", "there.db", "--scheduler", client.scheduler.address]) == 0
    assert untimed("there.db") == untimed("here.db")
    assert len(tasks_run(client, "gv_triple_counts")) - before == 4


def test_a_workers_error_comes_back_and_nothing_is_stored(client, shards, package_db):
    with open("1.conllu", "a") as shard:
        shard.write("1\tbroken\n")
    with pytest.raises(sqlite3.OperationalError, match=r"1\.conllu, line \d+"):
        gramvec.count(package_db, "counts", shards, "es", client=client)
    assert package_db.execute("SELECT name FROM sqlite_schema").fetchall() == []
    assert sorted(os.listdir()) == ["0.conllu", "1.conllu", "2.conllu"]


def test_ctrl_c_stops_the_tasks_too(client, small):
    db = gramvec.connect(small.path)
    ctrl_c = threading.Timer(0.5, os.kill, [os.getpid(), signal.SIGINT])
    db.create_function("press", 3, lambda *step: ctrl_c.start() if "it_original" in step else None)
    with pytest.raises(KeyboardInterrupt):
        gramvec.study(db, "gender", client=client, on_progress="press",
                      **json.loads(small.settings(training={"epochs": 1000, "dim": 5000})))
    free = [client.submit(time.time, workers=[worker], pure=False) for worker in client.nthreads()]
    assert all(future.result(timeout=60) for future in free)


def test_an_unreachable_scheduler_is_named(shards, capfd, monkeypatch):
    monkeypatch.setattr("gramvec.dask_client.CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        assert main(["count", shards, "--language", "es", "--scheduler", address]) == 1
    assert f"no Dask scheduler answers at {address}" in capfd.readouterr().err
    assert not os.path.exists("study.db")
