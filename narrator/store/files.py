"""Writing that survives a pulled plug, in files that only their owner can read."""

import contextlib
import json
import os
from collections.abc import Iterable
from pathlib import Path
from typing import Any


def json_lines(values: Iterable[object]) -> bytes:
    return "".join(json.dumps(value) + "\n" for value in values).encode()


def parse_lines(data: bytes) -> list[Any]:
    """Each line's value, or None for a line that is torn or damaged."""
    values = []
    for line in data.splitlines():
        try:
            values.append(json.loads(line))
        except (ValueError, RecursionError):
            values.append(None)
    return values


def replace(path: Path, data: bytes) -> None:
    """Afterwards the file holds either all of `data` or what it held before."""
    draft = path.with_name(path.name + ".new")
    try:
        _write(draft, data, os.O_TRUNC)
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)
    with contextlib.suppress(OSError):  # Not every system can sync a folder.
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)


def append(path: Path, data: bytes) -> None:
    _write(path, data, os.O_APPEND)


def _write(path: Path, data: bytes, mode: int) -> None:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | mode, 0o600), "wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())
