"""What Whisper makes of one utterance under one grammar, before any verdict.

The grammar is searched twice: after a prompt that names the answers, which hears rare words well but also
finds them where they are not, and with no prompt. A free transcript shows how much better the sound could
be explained without the grammar.
"""

import math
from dataclasses import dataclass

import numpy as np

from narrator.audio.samples import HEARING_RATE, Samples
from narrator.grammar import Meaning
from narrator.hearing.whisper.model import Model, Tree
from narrator.hearing.whisper.search import Beam, Dictation, opening, step
from narrator.hearing.whisper.spelling import Spelling

LIBERTY = 0.5
HOPELESS = 14.0
_TOKENS_A_SECOND = 8
_COMPARED = 3


@dataclass
class Candidate:
    """A meaning, with log probabilities summed over every sentence and spelling that has it."""

    meaning: Meaning
    text: str
    tokens: tuple[int, ...]
    prompted: float = -math.inf
    plain: float = -math.inf


@dataclass(frozen=True)
class Evidence:
    candidates: list[Candidate]
    free_text: str
    free_score: float


def gather(model: Model, samples: Samples, spelling: Spelling, prompt: list[int]) -> Evidence:
    tree = Tree(model, model.encode(samples))
    start = opening(tree)
    free = Dictation(tree, start)
    plain = Beam(tree, start, spelling, model.vocabulary)
    prompted = Beam(tree, opening(tree, prompt), spelling, model.vocabulary)
    for _ in range(most_tokens(samples)):
        if not step(tree, [free, plain, prompted]) or max(plain.hope, prompted.hope) < free.score - HOPELESS:
            break
    candidates: list[Candidate] = []
    beams = {"prompted": prompted, "plain": plain}
    for field, beam in beams.items():
        _pool(candidates, beam, field, spelling)
    compared = []
    for field in beams:
        best = sorted(candidates, key=lambda each: -getattr(each, field))[:_COMPARED]
        compared += [each for each in best if each not in compared and getattr(each, field) > -math.inf]
    for field, beam in beams.items():
        missing = [each for each in compared if getattr(each, field) == -math.inf]
        for each, score in zip(missing, beam.force([each.tokens for each in missing]), strict=True):
            setattr(each, field, score)
    return Evidence(compared, model.vocabulary.decode(free.tokens), free.score)


def most_tokens(samples: Samples) -> int:
    return min(10 + _TOKENS_A_SECOND * len(samples) // HEARING_RATE, 120)


def _pool(candidates: list[Candidate], beam: Beam, field: str, spelling: Spelling) -> None:
    for path in sorted(beam.finished.values(), key=lambda path: -path.score)[:12]:
        counted = []
        for reading in spelling.read(path.sound):
            candidate = next((each for each in candidates if each.meaning == reading.meaning), None)
            if candidate is None:
                candidates.append(candidate := Candidate(reading.meaning, reading.text, path.tokens))
            if reading.meaning not in counted:
                counted.append(reading.meaning)
                score = path.score - LIBERTY * reading.liberties
                setattr(candidate, field, float(np.logaddexp(getattr(candidate, field), score)))
