"""The default recogniser."""

from functools import lru_cache, partial

import numpy as np

from narrator.audio.samples import HEARING_RATE, Samples
from narrator.grammar import Grammar
from narrator.hearing.graph import word_graph
from narrator.hearing.recogniser import Heard, Verdict
from narrator.hearing.voice import holds_speech
from narrator.hearing.whisper import spotting
from narrator.hearing.whisper.dictation import take_dictation
from narrator.hearing.whisper.evidence import Evidence, Examiner
from narrator.hearing.whisper.model import LONGEST, Model
from narrator.hearing.whisper.verdict import judge
from narrator.hearing.words import plain


class WhisperRecogniser:
    def __init__(self, model: Model) -> None:
        self._model = model
        self._prepared = lru_cache(maxsize=3)(partial(Examiner, model))

    def hear(self, samples: Samples, grammar: Grammar) -> Heard:
        samples = samples[: LONGEST * HEARING_RATE]
        if _is_blank(samples):
            return Heard(Verdict.NONE)
        heard = judge(self.evidence(samples, grammar), grammar.background)
        if heard.verdict is not Verdict.SURE and word_graph(grammar).has_wildcard and holds_speech(samples):
            return take_dictation(self._model, samples, grammar)
        return heard

    def evidence(self, samples: Samples, grammar: Grammar) -> Evidence:
        return self._prepared(grammar).gather(samples)

    def spot(self, samples: Samples, word: str) -> bool:
        return not _is_blank(samples) and spotting.spot(self._model, samples, word)

    def knows(self, name: str) -> bool:
        """Any name in Latin letters can be heard."""
        letters = [char for char in plain(name) if char.isalnum()]
        return bool(letters) and all(char.isascii() for char in letters)


def _is_blank(samples: Samples) -> bool:
    return len(samples) < HEARING_RATE // 20 or float(np.ptp(samples)) < 1e-4
