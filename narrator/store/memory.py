"""What the narrator remembers between evenings: the last table, and what was changed by voice."""

import contextlib
import json
from pathlib import Path
from typing import Any

from narrator.store import files

VERSION = 1


class Memory:
    def __init__(self, path: Path | None = None) -> None:
        """With no path nothing is saved. A damaged file is an empty memory; a newer one is left alone."""
        self._path = path
        self._values: dict[str, Any] = {}
        with contextlib.suppress(OSError, ValueError, RecursionError):
            stored = json.loads(path.read_bytes()) if path else None
            if isinstance(stored, dict) and stored.get("version") == VERSION:
                self._values = stored
            elif isinstance(stored, dict) and "version" in stored:
                self._path = None

    def get(self, name: str, default: Any = None) -> Any:
        return self._values.get(name, default)

    def set(self, name: str, value: object) -> None:
        self._values[name] = value
        if self._path:
            with contextlib.suppress(OSError):  # The journal reports a full disk; this can wait.
                files.replace(self._path, files.json_lines([{**self._values, "version": VERSION}]))
