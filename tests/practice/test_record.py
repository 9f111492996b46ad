import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from clustutor.cli.app import run
from clustutor.practice import record as module
from clustutor.practice.as_json import from_json, to_json
from clustutor.practice.history import Answer, Done, Script, Task
from clustutor.practice.record import Record, record_path
from clustutor.practice.schema import MIGRATIONS
from clustutor.practice.store import Store
from clustutor.words import Refusal

HERE = Path(__file__).parent
TASK, DIVIDE = Task("kmeans", 1, 7), "centres.forgot-to-divide"


def execute(record, script):
    with closing(sqlite3.connect(record.path)) as database:
        database.executescript(script)


def version_of(record):
    with closing(sqlite3.connect(record.path)) as database:
        return database.execute("PRAGMA user_version").fetchone()[0]


def load(record, version=1):
    execute(record, (HERE / f"version-{version}.sql").read_text("utf-8"))


def started(code, *arguments):
    """A process with `record` in hand."""
    opening = "import sys\nfrom clustutor.practice.history import *\n"
    opening += "from clustutor.practice.record import *\nrecord = Record(record_path())\n"
    command = [sys.executable, "-c", opening + code, *arguments]
    return subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True)


def test_the_record_lies_in_the_users_data_folder_unless_told_otherwise(tmp_path, monkeypatch):
    assert record_path() == tmp_path / "data" / "progress.sqlite3"
    monkeypatch.delenv("CLUSTUTOR_DATA_DIR")
    monkeypatch.setattr(module, "user_data_path", lambda name, appauthor: tmp_path / name)
    assert record_path() == tmp_path / "clustutor" / "progress.sqlite3"


def test_reading_makes_no_file(record):
    assert record.history() == []
    assert not record.path.exists()


def test_a_step_saved_again_keeps_its_mistakes(record):
    id = record.begin(TASK)
    record.save(id, 1, Answer("mean", "open", [DIVIDE]))
    record.save(id, 1, Answer("mean", "later"))
    assert record.history() == [Done(TASK, [Answer("mean", "later", (DIVIDE,))], False)]
    assert list(record.path.parent.iterdir()) == [record.path]


@pytest.mark.parametrize("version", range(1, len(MIGRATIONS) + 1))
def test_a_file_of_every_version_opens_and_takes_more(record, version):
    load(record, version)
    record.begin(TASK)
    history = record.history()
    assert [done.score for done in history] == [1, 0.75, 1, 0, None]
    assert history[3] == Done(
        Task("centre", 1, 40, DIVIDE), [Answer("centres.mean", "open", (DIVIDE,))], False
    )
    assert version_of(record) == len(MIGRATIONS)


def test_a_migration_runs_once_and_keeps_the_history(record):
    load(record)
    before = record.history()
    later = Record(record.path, [*MIGRATIONS, ["ALTER TABLE steps ADD COLUMN seconds INTEGER"]])
    assert later.history() == later.history() == before
    assert version_of(record) == len(MIGRATIONS) + 1


def test_a_failed_migration_changes_nothing(record):
    load(record)
    before = record.path.read_bytes()
    with pytest.raises(Refusal):
        Record(record.path, [*MIGRATIONS, ["DELETE FROM mistakes", "DROP TABLE missing"]]).history()
    assert record.path.read_bytes() == before


def scribble(record):
    content = record.path.read_bytes()
    record.path.write_bytes(content[:4096] + b"\xff" * 4096 + content[8192:])


FAULTS = {
    "text": (lambda record: record.path.write_text("my notes"), "is damaged"),
    "cut-short": (lambda record: record.path.write_bytes(record.path.read_bytes()[:6000]), "is damaged"),
    "scribbled": (scribble, "is damaged"),
    "table-lost": (lambda record: execute(record, "DROP TABLE steps"), "is damaged"),
    "foreign": (lambda record: execute(record, "PRAGMA application_id = 0"), "not a clustutor record"),
    "newer": (lambda record: execute(record, "PRAGMA user_version = 99"), "version 99"),
}


@pytest.mark.parametrize("command", ["practice", "progress", "exam"])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_file_that_cannot_be_trusted_is_reported_and_left_alone(record, fault, command, capsys):
    spoil, words = FAULTS[fault]
    load(record)
    spoil(record)
    before = record.path.read_bytes()
    assert run([command]) == 2
    shown, told = capsys.readouterr()
    assert (shown, words in told, str(record.path) in told) == ("", True, True)
    assert record.path.read_bytes() == before


def test_a_folder_that_cannot_be_made_is_reported_before_any_question(tmp_path, monkeypatch, capsys):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CLUSTUTOR_DATA_DIR", str(tmp_path / "file"))
    assert run(["practice"]) == 2
    shown, told = capsys.readouterr()
    assert (shown, "cannot be used" in told) == ("", True)


def test_a_locked_record_is_not_called_damaged(record, monkeypatch):
    load(record)
    monkeypatch.setattr(module, "MOST_SECONDS_WAITED", 0)
    with closing(sqlite3.connect(record.path)) as other, pytest.raises(Refusal, match="unusable"):
        other.execute("BEGIN IMMEDIATE")
        record.begin(TASK)


# With so small a cache, SQLite puts half-done pages into the file itself.
HALF_WRITTEN = """
with record._transaction() as database:
    database.execute("PRAGMA cache_size = 1")
    database.execute("DELETE FROM mistakes")
    for number in range(9, 999):
        database.execute("INSERT INTO steps VALUES (1, ?, ?, 'first')", (number, "x" * 999))
    print("writing", flush=True)
    input()
"""


@pytest.mark.parametrize("is_new", [False, True])
def test_a_kill_in_mid_write_loses_nothing(record, is_new):
    if not is_new:
        load(record)
    before = record.history()
    with started(HALF_WRITTEN) as writer:
        assert writer.stdout.readline() == "writing\n"
        writer.kill()
    assert record.path.stat().st_size > 500_000
    assert record.history() == before
    record.begin(TASK)
    assert len(record.history()) == len(before) + 1


WRITER = """
print("ready", flush=True)
input()
for seed in range(15):
    id = record.begin(Task(sys.argv[1], 1, seed))
    record.save(id, 1, Answer("topic", "later", [sys.argv[1]]))
    record.finish(id)
    record.history()
"""


def test_two_terminals_at_once_lose_nothing_even_while_the_file_is_made(record):
    with started(WRITER, "kmeans") as one, started(WRITER, "gmm") as other:
        assert one.stdout.readline() == other.stdout.readline() == "ready\n"
        for writer in (one, other):
            print(file=writer.stdin, flush=True)
        assert one.wait() == other.wait() == 0
    history = record.history()
    for method in ("kmeans", "gmm"):
        assert [done for done in history if done.task.method == method] == [
            Done(Task(method, 1, seed), [Answer("topic", "later", (method,))]) for seed in range(15)
        ]


def test_a_version_1_record_keeps_its_times_and_takes_an_exam(record):
    load(record)
    exam = record.begin_exam(Script("q1", False, "text", 600))
    record.close_exam(exam, [Done(Task("kmeans", source="exam", name="q1"), [Answer("mean", "first")])])
    assert [done.task.source for done in record.history()] == ["practice"] * 4 + ["exam"]
    with closing(sqlite3.connect(record.path)) as database:
        assert database.execute("SELECT min(started) FROM problems").fetchone() == ("2026-03-02 09:00:00",)
        assert database.execute("PRAGMA foreign_key_check").fetchall() == []


def test_an_unfinished_exam_of_version_2_is_kept(record):
    load(record, 2)
    assert record.exams() == {
        1: Script("q4", False, "method: gmm", 300, 42, {"responsibilities.x.1": "6/13"})
    }


def test_a_store_in_memory_keeps_the_same_as_the_file(record):
    stores = record, Store()
    for store in stores:
        id = store.begin(TASK)
        store.save(id, 1, Answer("mean", "open", [DIVIDE]))
        store.save(id, 1, Answer("mean", "later"))
        store.finish(id)
        first, second = (store.begin_exam(Script(name, False, "text", 600)) for name in ("q1", "q2"))
        assert store.save_exam(second, 9, {"sse": "4", "clusters": "甲乙 | 丙"})
        assert store.save_exam(second, 12, {"sse": ""})
        for _ in range(2):
            store.close_exam(first, [Done(Task("gmm", source="exam", name="q1"), [Answer("total", "first")])])
        assert not store.save_exam(first, 1, {"sse": "4"})
    assert to_json(record) == to_json(stores[1]) == to_json(from_json(to_json(record)))
    assert len(record.history()) == 2 and record.exams()[second].answers == {"clusters": "甲乙 | 丙"}


def test_a_record_moves_by_json_but_never_onto_another(record, tmp_path, capsys):
    load(record, 2)
    before, saved = (record.history(), record.exams()), str(tmp_path / "record.json")
    assert run(["progress", "-o", saved]) == 0
    assert run(["progress", "--load", saved]) == 2
    assert "a record here already" in capsys.readouterr().err
    record.path.unlink()
    assert run(["progress", "--load", saved]) == 0
    assert (record.history(), record.exams()) == before


@pytest.mark.parametrize(
    "text",
    [
        "notes",
        "[]",
        '{"version": 2, "problems": [], "exams": []}',
        '{"version": 1, "problems": [{"method": 3, "finished": true, "steps": []}], "exams": []}',
        *(
            f'{{"version": 1, "problems": [{{{fields}, "finished": true, "steps": []}}], "exams": []}}'
            for fields in (
                '"method": "gmm", "level": 4',
                f'"method": "gmm", "seed": {2**64}',
                r'"method": "\ud800"',
            )
        ),
    ],
)
def test_other_json_is_refused(text):
    with pytest.raises(Refusal, match="not-json"):
        from_json(text)
