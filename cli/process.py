"""How the command lives as a process: its streams, and Ctrl-C."""

import _thread
import io
import os
import sys
import threading
from typing import Any

INTERRUPTED = 130


def prepare() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # What goes to a file may be read again, as a sheet is, and files are UTF-8.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    sys.unraisablehook = _repeat_lost_interrupt


def _repeat_lost_interrupt(lost: Any) -> None:
    """Python drops a Ctrl-C that lands in a finaliser or a callback, and a compile has many."""
    if issubclass(lost.exc_type, KeyboardInterrupt):
        threading.Timer(0.01, _thread.interrupt_main).start()
    else:
        sys.__unraisablehook__(lost)


def abandon_workers() -> None:
    """Python would wait for a thread that is compiling, or deep in a fight. None writes results."""
    if sum(not thread.daemon for thread in threading.enumerate()) > 1:
        sys.stdout.flush()
        sys.stderr.flush()
        os._exit(INTERRUPTED)
