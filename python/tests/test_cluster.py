import os
import runpy
import signal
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


def test_the_manuals_example_runs(client, capsys, tmp_path):
    page = (Path(__file__).parents[2] / "docs/long-counts.md").read_text()
    example = page.split("```python\n")[1].split("```")[0]
    script = tmp_path / "example.py"
    script.write_text(example.replace("tcp://scheduler:8786", client.scheduler.address).replace(", 21,", ", 12,"))
    runpy.run_path(str(script))["client"].close()
    done, total = capsys.readouterr().out.splitlines()[-1].split(" of ")
    assert done == total
