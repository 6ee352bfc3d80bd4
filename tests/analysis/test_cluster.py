import os
import shutil
import signal
import sys
from pathlib import Path
from types import SimpleNamespace

import pytest
from distributed import Client, LocalCluster

from foecraft.analysis import simulate, workers
from foecraft.rules.errors import InputError

LOOPBACK = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0", "silence_logs": 60}
RUN = {"encounter": "mirror-4v4", "party": "greedy", "enemies": "random", "fights": 200_000}


def test_a_worker_killed_midway_changes_nothing():
    expected, done = simulate(**RUN), []
    with LocalCluster(n_workers=2, threads_per_worker=1, **LOOPBACK) as cluster:
        with Client(cluster, set_as_default=False) as client:
            victim = min(client.run(os.getpid).values())

        def progress(fights):
            done.append(fights)
            if len(done) == 2:
                os.kill(victim, signal.SIGKILL)

        result = simulate(**RUN, cluster=cluster.scheduler_address, progress=progress)
    assert len(done) > 3
    assert sum(done) == RUN["fights"]
    assert result == expected


def test_a_cluster_without_workers_is_refused():
    with (
        LocalCluster(n_workers=0, **LOOPBACK) as cluster,
        pytest.raises(InputError, match="has no workers"),
    ):
        simulate(**RUN, cluster=cluster.scheduler_address)


def test_a_worker_with_another_checkout_is_refused(tmp_path, monkeypatch):
    root = Path(workers.__file__).parents[1]
    for folder in workers._PLAYING:
        shutil.copytree(root / folder, tmp_path / folder, ignore=shutil.ignore_patterns("*.pyc"))
    limits, digest = tmp_path / "rules/limits.py", workers.source_digest.__wrapped__
    ours = workers.source_digest()
    monkeypatch.setattr(workers, "__file__", str(tmp_path / "analysis/workers.py"))
    limits.write_bytes(limits.read_bytes().replace(b"\n", b"\r\n"))
    assert digest() == ours
    limits.write_bytes(limits.read_bytes().replace(b"32", b"31"))
    client = SimpleNamespace(run=lambda *_, **__: {"tcp://one": ours, "tcp://two": digest()})
    with pytest.raises(InputError, match="tcp://two needs the same copy"):
        workers._check_workers(client, "the scheduler")


def test_without_dask_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"foecraft\[cluster\]"):
        simulate(**RUN, cluster="127.0.0.1:1")


def test_a_worker_that_was_not_there_at_the_start_is_checked_too(monkeypatch):
    monkeypatch.setattr(workers, "_check_workers", lambda *_: None)
    monkeypatch.setattr(workers, "source_digest", lambda: "of another checkout")
    with (
        LocalCluster(n_workers=1, threads_per_worker=1, **LOOPBACK) as cluster,
        pytest.raises(InputError, match="needs the same copy"),
    ):
        simulate(**RUN, cluster=cluster.scheduler_address)
