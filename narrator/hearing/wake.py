"""Listening for the wake word while the table talks."""

from collections import deque

import numpy as np

from narrator.audio.samples import Samples
from narrator.hearing.recogniser import Recogniser
from narrator.hearing.voice import THRESHOLD, VoiceDetector, frames_in

_WINDOW = frames_in(2)
_HOP = frames_in(1)


class WakeSpotter:
    def __init__(self, recogniser: Recogniser, word: str) -> None:
        self._recogniser = recogniser
        self._word = word
        self._detector = VoiceDetector()
        self._frames: deque[Samples] = deque(maxlen=_WINDOW)
        self.reset()

    def reset(self) -> None:
        self._detector.reset()
        self._frames.clear()
        self._since = self._voiced = 0

    @property
    def recent(self) -> Samples:
        """The sound just heard."""
        return np.concatenate([np.zeros(0, dtype=np.float32), *self._frames])

    def feed(self, frame: Samples) -> bool:
        """Take the next `FRAME` samples, and say whether the wake word has just been said."""
        self._frames.append(frame.copy())
        self._voiced += self._detector.chance(frame) > THRESHOLD
        self._since += self._voiced > 0
        if self._since < _HOP:
            return False
        self._since = self._voiced = 0
        return self._recogniser.spot(self.recent, self._word)
