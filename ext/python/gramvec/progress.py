"""What a long call needs: a progress bar, and Ctrl-C inside its callbacks."""
from __future__ import annotations

import contextlib
import signal
import sqlite3
import threading
import warnings
from types import FrameType
from typing import Any, Iterator


@contextlib.contextmanager
def ctrl_c_interrupts(connection: sqlite3.Connection) -> Iterator[None]:
    """Raises what the SIGINT handler raised, which sqlite3 would swallow inside a callback."""
    handler: Any = signal.getsignal(signal.SIGINT)
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    raised: list[BaseException] = []

    def handle(number: int, frame: FrameType | None) -> None:
        try:
            handler(number, frame)
        except BaseException as exception:
            raised.append(exception)
            connection.interrupt()

    signal.signal(signal.SIGINT, handle)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if raised:
            raise raised[0] from None


@contextlib.contextmanager
def progress_bar(**options: Any) -> Iterator[Any]:
    """tqdm's bar, or None where that is not installed."""
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # a notebook with no widgets gets a bar of text
            from tqdm.auto import tqdm
    except ImportError:
        yield None
        return
    with tqdm(**options) as bar:
        yield bar
