"""A large class is marked on several cores, and nothing tells but the time."""

import os
import signal
import subprocess
import sys

import pytest

from tests.classroom.classes import FULL, HEADER, write
from tests.cli.running import clustutor

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Workers are forked on Linux only.")
# A fresh process, since the tests' own may hold threads.
TWO_CORES = """
import os, time
from clustutor.classroom.cores import on_all_cores
os.sched_getaffinity = lambda _: {0, 1}
main = os.getpid()
def each(do, count=40):
    return on_all_cores(do, range(count), lambda: None)
"""


def python(source, *arguments):
    command = [sys.executable, "-c", TWO_CORES + source, *arguments]
    pipe = subprocess.PIPE
    return subprocess.Popen(command, stdout=pipe, stderr=pipe, encoding="utf-8", start_new_session=True)


def test_jobs_keep_their_order_whatever_befalls_a_worker():
    source = """
workers = set(each(lambda _: time.sleep(0.01) or os.getpid())) - {main}
print(len(workers), set(each(lambda _: os.getpid(), 39)) == {main})
print(each(lambda job: os._exit(1) if job == 7 and os.getpid() != main else job) == list(range(40)))
print([later() for later in each(lambda job: lambda: job)] == list(range(40)))
try:
    each(lambda job: {}[job] if job in (9, 12) else job)
except KeyError as error:
    print(error)
"""
    assert python(source).communicate() == ("2 True\nTrue\nTrue\n9\n", "")


@pytest.mark.parametrize(("send", "number"), [(os.killpg, signal.SIGINT), (os.kill, signal.SIGTERM)])
def test_no_worker_outlives_the_command(send, number):
    source = """
import signal
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    each(lambda job: print("begun", flush=True) if job == 9 else time.sleep(0.01), 100_000)
except KeyboardInterrupt:
    pass
"""
    child = python(source)
    assert child.stdout.readline() == "begun\n"
    send(child.pid, number)
    # The pipes stay open for as long as any worker holds them.
    assert child.communicate(timeout=30) == ("", "")


def test_a_class_gets_the_same_marks_and_reports_on_one_core_and_on_two(monkeypatch):
    sheets = [
        FULL,
        '"{A,B} {C,D,E}",1.5 9,42.5',
        "ABC|DE,7 23,what",
        f"{FULL},too,long",
        "ABC|DE,2.33 11.5,9.2",
    ]
    write("class.csv", HEADER + "".join(f"s{number:03},{sheets[number % 5]}\n" for number in range(45)))
    order = ["check", "p.yaml", "class.csv", "--summary", "--format", "json", "--feedback"]
    # The main process fails if it has to mark a student after the first.
    source = """
import clustutor.cli, clustutor.classroom.marking.cohort as cohort
own = cohort.result_of
cohort.result_of = lambda script, *rest: own(script, *rest) if (
    os.getpid() != main or script.submission.person.id == "s000") else os._exit(9)
clustutor.cli.main()
"""
    shared = python(source, *order, "two.zip")
    monkeypatch.setattr(os, "sched_getaffinity", lambda _: {0})
    alone = clustutor(*order, "one.zip")
    assert (shared.communicate()[0], shared.returncode) == (alone.out, 1)
    with open("one.zip", "rb") as one, open("two.zip", "rb") as two:
        assert one.read() == two.read()


def test_a_batch_of_problems_is_the_same_on_two_cores_as_on_one():
    source = """
from clustutor.generator import Order
from clustutor.generator.batches import numbered
shared = list(numbered(Order(["centre"], 1, 7), 40, "en"))
os.sched_getaffinity = lambda _: {0}
print(len(dict(shared)), shared == list(numbered(Order(["centre"], 1, 7), 40, "en")))
"""
    assert python(source).communicate() == ("40 True\n", "")
