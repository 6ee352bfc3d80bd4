"""Where work runs: on threads, or on a Dask cluster. Every tool goes through this."""

import hashlib
import os
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError, Executor, Future, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache, partial
from importlib.metadata import version
from pathlib import Path
from threading import Event
from typing import Any

from ..rules.errors import InputError, missing_extra

MAX_WORKERS = 256
_PLAYING = ("configs", "rules", "agents", "env", "analysis", "training")


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: int
    job_seconds: float
    """How long a job should take: enough to pay for sending it, and short enough for Ctrl-C."""
    stop: Event | None = None
    """Tells threads that nobody waits for their jobs any more."""


@contextmanager
def open_workers(count: int | None = None, cluster: str | None = None) -> Iterator[Workers]:
    """`count` threads, one for each core unless given; or the cluster at that address."""
    if cluster is not None:
        with _join(cluster) as workers:
            yield workers
        return
    count = min(_cores(), MAX_WORKERS) if count is None else count
    if not 1 <= count <= MAX_WORKERS:
        raise InputError(f"the number of workers must be from 1 to {MAX_WORKERS}, not {count}")
    executor, stop = ThreadPoolExecutor(count), Event()
    try:
        yield Workers(executor, count, 0.05, stop)
    finally:
        stop.set()
        executor.shutdown(wait=False, cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _join(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client, KilledWorker
        from distributed.comm.core import CommClosedError
    except ImportError:
        raise InputError(missing_extra("--cluster", "cluster")) from None
    try:
        client: Any = Client(address, timeout="10s", set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        _check_workers(client, address)
        count = sum(client.nthreads().values())
        executor = _ClusterExecutor(client, 2 * count)
        try:
            yield Workers(executor, count, 0.5)
        except (KilledWorker, CommClosedError, CancelledError) as error:
            raise InputError(f"the cluster at {address} stopped working: {error}") from None
        finally:
            executor.shutdown(wait=False, cancel_futures=True)


class _ClusterExecutor(ThreadPoolExecutor):
    """A thread waits for each job. Dask's own executor fails if a worker dies just after one."""

    def __init__(self, client: Any, jobs_at_once: int) -> None:
        super().__init__(jobs_at_once)
        self._client = client

    def submit(self, fn: Callable[..., Any], /, *args: Any, **keywords: Any) -> Future[Any]:
        job = (_checked, source_digest(), fn, *args)
        send = partial(self._client.submit, *job, pure=False, **keywords)
        return super().submit(lambda: send().result())


def _checked(digest: str, job: Callable[..., Any], /, *args: Any, **keywords: Any) -> Any:
    """Runs on a worker, which may have joined since the others were checked."""
    from distributed import get_worker

    if digest != source_digest():
        raise _other_copy(get_worker().address)
    return job(*args, **keywords)


def _other_copy(worker: str) -> InputError:
    ours = f"the same copy of Foecraft {version('foecraft')} as this machine has"
    return InputError(f"the worker at {worker} needs {ours}; install it, and restart it")


def _check_workers(client: Any, address: str) -> None:
    """Another checkout could play other rules under the same version, and nobody would notice."""
    theirs = client.run(source_digest, on_error="return")
    if not theirs:
        raise InputError(f"the cluster at {address} has no workers; start some with `dask worker`")
    for worker, found in theirs.items():
        if found != source_digest():
            raise _other_copy(worker)


@cache
def source_digest() -> str:
    """A hash of the code and the bundled content that play a fight, whatever their line ends."""
    root, digest = Path(__file__).parents[1], hashlib.sha256()
    paths = [path for folder in _PLAYING for path in (root / folder).rglob("*")]
    for name in sorted(path.relative_to(root).as_posix() for path in paths):
        if name.endswith((".py", ".yaml", ".safetensors")):
            digest.update(name.encode() + (root / name).read_bytes().replace(b"\r\n", b"\n"))
    return digest.hexdigest()
