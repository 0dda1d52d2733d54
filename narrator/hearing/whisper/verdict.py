"""From evidence to a verdict."""

import numpy as np

from narrator.hearing.recogniser import Heard, Verdict
from narrator.hearing.whisper.evidence import Evidence


def judge(evidence: Evidence, background: frozenset[str]) -> Heard:
    if not evidence.candidates:
        return Heard(Verdict.NONE, text=evidence.free_text)
    scores = np.array([each.score for each in evidence.candidates])
    best = evidence.candidates[int(scores.argmax())]
    share = 1 / np.exp(scores - scores.max()).sum()
    fit = (0.7 * best.prompted + 0.3 * best.plain - evidence.free_score) / max(1, len(best.text) / 6) ** 0.7
    if fit < -4.5:
        return Heard(Verdict.NONE, text=evidence.free_text)
    return Heard(Verdict.SURE if share > 0.85 and fit > -1.2 else Verdict.UNSURE, best.meaning, best.text)
