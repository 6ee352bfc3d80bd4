"""Where work runs: on threads, or on a Dask cluster. Every tool goes through this."""

import os
from collections.abc import Iterator
from concurrent.futures import Executor, ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass

from ..rules.errors import InputError

MAX_WORKERS = 256


@dataclass(frozen=True)
class Workers:
    executor: Executor
    count: int
    job_seconds: float
    """How long a job should take: enough to pay for sending it, and short enough for Ctrl-C."""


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
    executor = ThreadPoolExecutor(count)
    try:
        yield Workers(executor, count, 0.05)
    finally:
        executor.shutdown(wait=False, cancel_futures=True)


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


@contextmanager
def _join(address: str) -> Iterator[Workers]:
    try:
        from distributed import Client
    except ImportError:
        raise InputError("--cluster needs Dask: install Foecraft's `cluster` extra") from None
    try:
        client = Client(address, timeout="10s", set_as_default=False)
    except (OSError, ValueError) as error:
        raise InputError(f"no Dask scheduler answers at {address}: {error}") from None
    with client:
        threads = sum(client.nthreads().values())  # pyright: ignore[reportAttributeAccessIssue]
        if not threads:
            raise InputError(
                f"the cluster at {address} has no workers; start some with `dask worker`"
            )
        executor = client.get_executor(pure=False)
        try:
            yield Workers(executor, threads, 0.5)
        finally:
            executor.shutdown(wait=False)
