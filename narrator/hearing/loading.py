"""Choosing and loading a recogniser."""

from pathlib import Path

from narrator.errors import NarratorError
from narrator.hearing.recogniser import Recogniser
from narrator.models import Progress

RECOGNISERS = ("whisper",)


def load_recogniser(
    name: str = "whisper", models: Path | None = None, progress: Progress | None = None
) -> Recogniser:
    """Load a recogniser from `models` or the cache, downloading its model if it is in neither."""
    if name == "whisper":
        from narrator.hearing.whisper.recogniser import WhisperRecogniser
        from narrator.hearing.whisper.store import load_model

        return WhisperRecogniser(load_model(models, progress))
    raise NarratorError("hearing.unknown_recogniser", name=name, known=RECOGNISERS)
