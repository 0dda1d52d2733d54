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
    fit = 1.31 * best.prompted + 0.35 * best.plain - 0.18 * evidence.free_score - 2.9
    fit -= 0.45 * best.prompted_prior + 0.49 * best.plain_prior + 2.6 * best.background
    if fit < -2:
        return Heard(Verdict.NONE, text=evidence.free_text)
    return Heard(Verdict.SURE if share > 0.85 and fit > 1.5 else Verdict.UNSURE, best.meaning, best.text)
