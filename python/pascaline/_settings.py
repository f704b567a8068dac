"""The language and the limits."""

from __future__ import annotations

from contextlib import AbstractContextManager, ExitStack

from . import _engine


def configure(
    *,
    lang: str | None = None,
    max_work: int | None = None,
    max_memory: int | None = None,
    threads: int | None = None,
) -> AbstractContextManager[object]:
    """Change the settings of the whole process. In a `with`, they are put back at its end.

    `lang` is "en" or "fr", and at first that of the locale. Each question may take `max_work`
    billion steps (5) and `max_memory` megabytes (1024), on so many `threads` (one a core).
    """
    before = _engine.settings()
    _engine.configure(
        before[0] if lang is None else lang,
        before[1] if max_work is None else max_work,
        before[2] if max_memory is None else max_memory,
        before[3] if threads is None else threads,
    )
    restorer = ExitStack()
    restorer.callback(_engine.configure, *before)
    return restorer
