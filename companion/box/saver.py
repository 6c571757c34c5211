"""Takes each change to the disk. Play waits for that, unless the disk is failing."""

from concurrent.futures import Executor
from contextlib import suppress
from functools import partial

from companion.box.loop import Loop
from companion.saves.session import DiskJob, Session

SAVE_PATIENCE = 5.0  # seconds; a card that takes longer has failed, as far as the children care
RETRY_SECONDS = 5.0


class Saver:
    def __init__(self, loop: Loop, session: Session, worker: Executor) -> None:
        self._loop, self._session, self._worker = loop, session, worker
        self._tried = 0  # the session's changes that the disk has been offered
        self._answered = 0  # those that it has taken or refused
        self._writing = False
        self.failing = False
        if not session.was_read:
            self._failed()

    @property
    def waiting(self) -> bool:
        return self._writing and not self.failing and self._session.awaited > self._answered

    def keep_up(self) -> None:
        if self._session.changes != self._tried and not self._writing:
            self._write()

    def close(self) -> None:
        """One more try at whatever is unsaved. A file that was never read has to be read first."""
        if self.failing or self._session.changes != self._tried:
            with suppress(TimeoutError):
                for _ in range(1 if self._session.was_read else 2):
                    job = self._session.disk_job()
                    job.finish(self._worker.submit(job.work).result(SAVE_PATIENCE))

    def _write(self) -> None:
        self._tried, self._writing = self._session.changes, True
        self._loop.after("save", SAVE_PATIENCE, self._too_slow)
        job = self._session.disk_job()
        self._loop.offload(self._worker, job.work, partial(self._done, job))

    def _too_slow(self) -> None:
        self.failing = True

    def _done(self, job: DiskJob, result: object) -> None:
        self._writing = self.failing = False
        self._answered = self._tried
        self._loop.cancel("save")
        if not job.finish(result):
            self._failed()

    def _failed(self) -> None:
        self.failing = True
        self._loop.after("save", RETRY_SECONDS, self._write)
