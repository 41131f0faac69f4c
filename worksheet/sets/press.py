"""Running PDF jobs on every core."""

import gc
import os
import signal
import tempfile
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import FIRST_COMPLETED, BrokenExecutor, Future, wait
from contextlib import ExitStack, contextmanager, suppress
from multiprocessing.connection import Connection, Pipe
from pathlib import Path
from types import TracebackType
from typing import Any, Self

from worksheet.errors import InputError
from worksheet.model.document import Document, Look

_QUEUED_PER_WORKER = 8


def print_to(path: Path, document: Document, look: Look) -> None:
    from worksheet.render.pdf import pdf

    path.write_bytes(pdf(document, look))


def _leave_with(parent: Connection) -> None:
    """Nothing is ever sent: the pipe closes if the parent is killed."""
    with suppress(EOFError, OSError):
        parent.recv()
    os._exit(1)


def _start_worker(parent: Connection, scratch: str) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C, and stops its workers itself
    threading.Thread(target=_leave_with, args=(parent,), daemon=True).start()
    tempfile.tempdir = scratch
    gc.disable()
    from worksheet.render.pdf import warm_up

    with suppress(InputError):  # the first job reports it
        warm_up()
    gc.freeze()
    gc.enable()


@contextmanager
def _deaf_to_ctrl_c() -> Iterator[None]:
    """A process started in here inherits the deafness, so it prints no traceback if interrupted while it loads."""
    if threading.current_thread() is not threading.main_thread():
        yield
        return
    earlier = signal.signal(signal.SIGINT, signal.SIG_IGN)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, earlier)


class Press:
    """Up to so many worker processes, or none, to work in this one.

    Workers start at once, and load WeasyPrint while the caller draws the questions. They are fresh interpreters on
    every system, and do not import the caller's main module.
    """

    def __init__(self, most_workers: int) -> None:
        self._cleanup = ExitStack()
        self._pending: dict[Future[None], Callable[[], None] | None] = {}
        self._pool: Any = None
        if most_workers:
            import loky

            self._workers = min(most_workers, loky.cpu_count())
            scratch = self._cleanup.enter_context(tempfile.TemporaryDirectory(ignore_cleanup_errors=True))
            theirs, _ = map(self._cleanup.enter_context, Pipe(duplex=False))
            self._pool = loky.ProcessPoolExecutor(self._workers, initializer=_start_worker, initargs=(theirs, scratch))
            with _deaf_to_ctrl_c():
                self._pool.submit(int)

    def run(self, job: Callable[..., None], *arguments: object, then: Callable[[], None] | None = None) -> None:
        """Start a job, first waiting for room in the queue. `then` is called here once the job is done."""
        if self._pool is None:
            job(*arguments)
            if then:
                then()
            return
        self._wait_until(_QUEUED_PER_WORKER * self._workers)
        with _reporting_deaths():
            self._pending[self._pool.submit(job, *arguments)] = then

    def finish(self) -> None:
        self._wait_until(0)

    def _wait_until(self, most: int) -> None:
        while len(self._pending) > most:
            for future in wait(self._pending, return_when=FIRST_COMPLETED).done:
                then = self._pending.pop(future)
                with _reporting_deaths():
                    future.result()
                if then:
                    then()

    def stop(self) -> None:
        """End the workers now, so that none is still writing."""
        if self._pool is not None:
            self._pool.shutdown(kill_workers=True)
            self._pool = None
        self._cleanup.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, trace: TracebackType | None
    ) -> None:
        self.stop()


@contextmanager
def _reporting_deaths() -> Iterator[None]:
    try:
        yield
    except BrokenExecutor:
        raise InputError(
            "A worker process was stopped, perhaps for lack of memory, so nothing was written. "
            "Close other programs and run it again."
        ) from None
