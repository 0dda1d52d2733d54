"""From evidence to a verdict: which answer is likeliest, and was it an answer at all?

Both are log odds, weighted by logistic regression and then rounded. docs/hearing.md tells on what.
"""

import math

from narrator.hearing.recogniser import Heard, Verdict
from narrator.hearing.whisper.evidence import Candidate, Evidence
from narrator.hearing.words import plain

_POSSIBLE = -2.5
_CERTAIN = 1.5
_SURE_SHARE = 0.88
_CLEAR_SHARE = 0.95
_RIVALS = 5
_RIVAL_RANGE = 6
_BROKEN_OFF = 2


def judge(evidence: Evidence) -> Heard:
    if not _may_be_answer(evidence):
        return Heard(Verdict.NONE, text=evidence.free_text)
    best, share = _best([each for each in evidence.candidates if each.repeated] or evidence.candidates)
    if _was_broken_off(best, evidence):
        return Heard(Verdict.NONE, text=evidence.free_text)
    sure = share > _SURE_SHARE and _fit(best, evidence) > _CERTAIN
    return Heard(Verdict.SURE if sure else Verdict.UNSURE, best.meaning, best.text)


def close_rivals(evidence: Evidence) -> list[Candidate]:
    """The candidates that are worth listening again for; none if one is clearly ahead."""
    if not _may_be_answer(evidence) or _best(evidence.candidates)[1] > _CLEAR_SHARE:
        return []
    ranked = sorted(evidence.candidates, key=_rank, reverse=True)[:_RIVALS]
    return [each for each in ranked if _rank(each) > _rank(ranked[0]) - _RIVAL_RANGE]


def _best(candidates: list[Candidate]) -> tuple[Candidate, float]:
    best = max(candidates, key=_rank)
    return best, 1 / sum(math.exp(_rank(each) - _rank(best)) for each in candidates)


def _rank(each: Candidate) -> float:
    """Log odds against the other candidates. A poor plain score says little: the word may just be rare."""
    heard = 0.72 * each.prompted + 0.13 * each.plain - 1.3 * math.log1p(max(-each.plain, 0))
    first = heard - 0.47 * each.prompted_prior - 0.38 * each.plain_prior - each.background
    if each.repeated is None:
        return first
    prompted, plain = each.repeated
    return (
        0.58 * first + 0.25 * prompted + 0.13 * plain - 0.05 * each.prompted_prior - 0.25 * each.plain_prior
    )


def _fit(each: Candidate, evidence: Evidence) -> float:
    """Log odds that this was said, against something outside the grammar."""
    heard = 1.31 * each.prompted + 0.35 * each.plain - 0.18 * evidence.free_score
    return heard - 0.45 * each.prompted_prior - 0.49 * each.plain_prior - 2.6 * each.background - 2.9


def _may_be_answer(evidence: Evidence) -> bool:
    return any(_fit(each, evidence) > _POSSIBLE for each in evidence.candidates)


def _was_broken_off(best: Candidate, evidence: Evidence) -> bool:
    """Whether only its first words were said, such as "minus" of "minus one"."""
    words = plain(best.text).replace("'", "").split()
    starts = (" ".join(words[:length]) for length in range(1, len(words)))
    return any(evidence.broken_off.get(start, -math.inf) > best.plain + _BROKEN_OFF for start in starts)
