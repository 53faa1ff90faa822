"""A second process for slow thought, so that the window never waits. It does one job at a time."""

import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections import deque
from collections.abc import Callable, Generator
from dataclasses import dataclass
from multiprocessing.process import BaseProcess
from typing import Any, Generic, TypeVar

from game.session.home import log

Result = TypeVar("Result")
Task = Callable[..., Result | Generator[float, None, Result]]
"""A module-level function. As a generator it yields its progress, from 0 to 1, and returns its result."""

STARTUP_SECONDS = 30


@dataclass
class Job(Generic[Result]):
    task: Task[Result]
    arguments: tuple[Any, ...]
    seconds: float
    progress: float = 0
    result: Result | None = None
    error: str = ""
    done: bool = False
    has_failed_once: bool = False

    def fail(self, error: str) -> None:
        self.error, self.done = error, True


class Worker:
    """The process starts with the first job, and again after it has died or been stopped.

    A job that raises an error, is late or loses its process gets a second try in a new one.
    """

    def __init__(self) -> None:
        self._process: BaseProcess | None = None
        self._pipe: Any = None
        self._waiting: deque[Job[Any]] = deque()
        self._running: Job[Any] | None = None
        self._is_ready = False
        self._deadline = 0.0

    @property
    def is_busy(self) -> bool:
        return bool(self._running or self._waiting)

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def submit(self, task: Task[Result], *arguments: Any, seconds: float) -> Job[Result]:
        """The job fails if it runs for longer than `seconds`."""
        job = Job(task, arguments, seconds)
        self._waiting.append(job)
        self.poll()
        return job

    def cancel(self, job: Job[Any], *, interrupt: bool = False) -> None:
        """Its answer is dropped. Interrupting frees the worker at once, at the price of a new process."""
        job.fail("cancelled")
        if interrupt and job is self._running:
            self._stop()

    def poll(self, wait: float = 0) -> None:
        """Collects answers and hands out the next job. `wait` is how long it may block for an answer."""
        if not self.is_busy:
            return
        try:
            if self._is_ready and self._running is None and self._process and not self._process.is_alive():
                self._stop()  # it died while idle, which is no job's fault
            if self._process is None:
                self._start()
            while self._process and self._pipe.poll(wait):
                self._receive(*self._pipe.recv())
                wait = 0
            while self._is_ready and self._running is None and self._waiting:
                if not (job := self._waiting.popleft()).done:
                    self._running, self._deadline = job, time.perf_counter() + job.seconds
                    self._pipe.send((job.task, job.arguments))
            if self._process and self.is_busy and time.perf_counter() > self._deadline:
                self._abandon("the worker took too long")
        except (EOFError, OSError) as error:
            self._abandon(f"the worker process stopped ({error!r})")

    def close(self) -> None:
        self._waiting.clear()
        self._stop()

    def _receive(self, kind: str, value: Any) -> None:
        job = self._running
        if kind == "ready":
            self._is_ready = True
        elif job is not None and kind == "progress":
            job.progress = value
        elif kind == "error":
            self._abandon(value)
        elif job is not None:
            self._running = None
            if not job.done:
                job.result, job.done = value, True

    def _abandon(self, reason: str) -> None:
        job = self._running or (self._waiting.popleft() if self._waiting else None)
        if job is not None and not job.done:
            if job.has_failed_once:
                job.fail(reason)
            else:
                log.warning("A job failed, and a new worker will try it again: %s", reason)
                job.has_failed_once, job.progress = True, 0
                self._waiting.appendleft(job)
        self._stop()

    def _start(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        process = context.Process(target=_serve, args=(far_end,), daemon=True)
        process.start()
        far_end.close()
        self._process, self._deadline = process, time.perf_counter() + STARTUP_SECONDS

    def _stop(self) -> None:
        if self._process is not None:
            self._process.kill()
            self._process.join()
            self._pipe.close()
        self._process, self._running, self._is_ready = None, None, False


class InlineWorker(Worker):
    """Does each job at once in this process, for drawing without a window and for tests."""

    def submit(self, task: Task[Result], *arguments: Any, seconds: float) -> Job[Result]:
        return Job(task, arguments, seconds, 1, _do(task, arguments, lambda _: None), done=True)


def complete(work: Generator[float, None, Result], report: Callable[[float], None]) -> Result:
    """Runs a task that yields its progress."""
    try:
        while True:
            report(next(work))
    except StopIteration as stop:
        result: Result = stop.value
        return result


def _do(task: Task[Any], arguments: tuple[Any, ...], report: Callable[[float], None]) -> Any:
    work = task(*arguments)
    return complete(work, report) if isinstance(work, Generator) else work


def follow_parent() -> None:
    """In a child process: leave Ctrl+C to the parent, and end when it does, even if it is killed."""

    def watch(parent: BaseProcess) -> None:
        parent.join()
        os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=watch, args=(multiprocessing.parent_process(),), daemon=True).start()


def _serve(pipe: Any) -> None:
    follow_parent()
    try:
        pipe.send(("ready", None))
        while True:
            task, arguments = pipe.recv()
            try:
                answer = "result", _do(task, arguments, lambda done: pipe.send(("progress", done)))
            except Exception:
                answer = "error", traceback.format_exc()
            pipe.send(answer)
    except (EOFError, OSError):
        return
