"""Cutting a stream of microphone frames into utterances, and hearing each."""

from collections import deque

import numpy as np

from narrator.audio.samples import Samples
from narrator.grammar import Grammar
from narrator.hearing.graph import word_graph
from narrator.hearing.recogniser import Heard, Recogniser, Verdict
from narrator.hearing.voice import THRESHOLD, VoiceDetector, frames_in, split

_ONSET = 2
_PREROLL = frames_in(0.4)
_EARLY = frames_in(0.16)
_CLOSING = frames_in(0.35)
_LONG_CLOSING = frames_in(0.9)


class Ear:
    """Synchronous: its only clock is the frames that it is fed."""

    def __init__(self, recogniser: Recogniser) -> None:
        self._recogniser = recogniser
        self._detector = VoiceDetector()
        self._grammar: Grammar | None = None
        self._before: deque[Samples] = deque(maxlen=_PREROLL)
        self._results: deque[Heard] = deque()
        self._deadline = 0
        self._forget()

    def _forget(self) -> None:
        self._frames: list[Samples] = []
        self._voiced = self._quiet = 0
        self._closing = _LONG_CLOSING
        self._early: Heard | None = None

    @property
    def speaking(self) -> bool:
        """Whether an utterance is in progress."""
        return bool(self._frames)

    @property
    def early(self) -> Heard | None:
        """What the utterance in progress will be heard as, unless the speaker goes on."""
        return self._early

    def listen(self, grammar: Grammar, preroll: Samples | None = None) -> None:
        """Forget everything earlier, and start listening. `preroll` is sound to treat as just heard."""
        self._grammar = grammar
        graph = word_graph(grammar)
        self._deadline = frames_in(min(max(3 + 0.5 * graph.longest(graph.asked), 6), 12))
        self._detector.reset()
        self._before.clear()
        self._results.clear()
        self._forget()
        for frame in split(preroll) if preroll is not None else ():
            if heard := self._take(frame):
                self._results.append(heard)

    def feed(self, frame: Samples) -> Heard | None:
        """Take the next `FRAME` samples. When they end an utterance, return what was heard."""
        if heard := self._take(frame):
            self._results.append(heard)
        return self._results.popleft() if self._results else None

    def _take(self, frame: Samples) -> Heard | None:
        if self._grammar is None:
            return None
        frame = frame.copy()
        voiced = self._detector.chance(frame) > THRESHOLD
        self._voiced, self._quiet = (self._voiced + 1, 0) if voiced else (0, self._quiet + 1)
        self._before.append(frame)
        if not self._frames:
            if self._voiced >= _ONSET:
                self._frames = list(self._before)
            return None
        self._frames.append(frame)
        if voiced:
            self._early = None
        if self._quiet == _EARLY or (len(self._frames) >= self._deadline and self._early is None):
            self._early = heard = self._recogniser.hear(np.concatenate(self._frames), self._grammar)
            unfinished = heard.verdict is Verdict.NONE or word_graph(self._grammar).may_go_on(
                heard.text, heard.meaning
            )
            self._closing = _LONG_CLOSING if unfinished else _CLOSING
        if self._early and (self._quiet >= self._closing or len(self._frames) >= self._deadline):
            heard = self._early
            self._forget()
            return heard
        return None
