import os
import runpy
import signal
import threading
import time
from pathlib import Path

import pytest
from distributed import Client, LocalCluster
from gridwright import cluster


@pytest.fixture
def client():
    on_loopback = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, processes=True, **on_loopback) as local,
        Client(local) as client,
    ):
        yield client


def test_the_count_is_exact_though_a_worker_is_killed(client):
    victim, _ = client.run(os.getpid).values()
    seen = []

    def kill_mid_run(done, total):
        seen.append((done, total))
        if done == 5:
            os.kill(victim, signal.SIGKILL)

    assert cluster.count_queens(client, 18, progress=kill_mid_run) == 666090624
    assert seen == [(done, 64) for done in range(1, 65)]
    assert victim not in client.run(os.getpid).values()


def test_tilings_are_counted_and_bad_input_is_refused(client):
    assert cluster.count_tilings(client, (6, 10), "pentominoes", unique=True, shards=7) == 2339
    with pytest.raises(ValueError, match="limit is 32"):
        cluster.count_queens(client, 40)


def running_tasks(client):
    return list(client.run(lambda dask_worker: len(dask_worker.active_threads)).values())


def comes_true(condition, seconds):
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            return False
        time.sleep(0.05)
    return True


@pytest.fixture
def ctrl_c_raises():
    # A test run in the background starts with the signal ignored.
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


@pytest.mark.usefixtures("ctrl_c_raises")
@pytest.mark.parametrize(
    "endless_count",
    [
        lambda client: cluster.count_queens(client, 26),
        lambda client: cluster.count_tilings(client, (8, 8), ["##"] * 8 + ["###"] * 8 + ["##\n#."] * 8),
    ],
    ids=["queens", "tilings"],
)
def test_ctrl_c_frees_the_workers(client, endless_count):
    workers = client.run(os.getpid)
    were_busy = []

    def press_ctrl_c():
        were_busy.append(comes_true(lambda: running_tasks(client) == [1, 1], seconds=60))
        signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)

    threading.Thread(target=press_ctrl_c, daemon=True).start()
    with pytest.raises(KeyboardInterrupt):
        endless_count(client)
    assert were_busy == [True]
    assert comes_true(lambda: running_tasks(client) == [0, 0], seconds=10)
    assert cluster.count_queens(client, 8) == 92
    assert client.run(os.getpid) == workers


def test_the_manuals_example_runs(client, capsys, tmp_path):
    page = (Path(__file__).parents[2] / "docs/long-counts.md").read_text()
    example = page.split("```python\n")[1].split("```")[0]
    script = tmp_path / "example.py"
    script.write_text(example.replace("tcp://scheduler:8786", client.scheduler.address).replace(", 21,", ", 12,"))
    runpy.run_path(str(script))["client"].close()
    done, total = capsys.readouterr().out.splitlines()[-1].split(" of ")
    assert done == total
