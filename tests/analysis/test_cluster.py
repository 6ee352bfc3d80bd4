import os
import signal
import sys

import pytest
from distributed import Client, LocalCluster

from foecraft.analysis import simulate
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


def test_without_dask_it_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(InputError, match=r"\.\[cluster\]"):
        simulate(**RUN, cluster="127.0.0.1:1")
