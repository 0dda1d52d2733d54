"""What is done to synthesised speech: trimming it, levelling it and changing its speed."""

import numpy as np

from narrator.audio.samples import SPEAKING_RATE, Samples

_BLOCK = SPEAKING_RATE // 100
_HOP = SPEAKING_RATE // 100
_SEARCH = SPEAKING_RATE // 150


def trimmed(samples: Samples) -> Samples:
    """Without the silence at either end, so that pauses are the ones we choose."""
    blocks = samples[: len(samples) // _BLOCK * _BLOCK].reshape(-1, _BLOCK)
    levels = blocks.std(axis=1)
    if not levels.any():
        return samples[:0]
    loud = np.flatnonzero(levels > levels.max() / 100)
    kept = samples[max(loud[0] - 2, 0) * _BLOCK : (loud[-1] + 3) * _BLOCK].copy()
    fade = np.linspace(0, 1, _BLOCK // 2, dtype=np.float32)
    kept[: len(fade)] *= fade
    kept[-len(fade) :] *= fade[::-1]
    return kept


def stretched(samples: Samples, rate: float) -> Samples:
    """`rate` times as fast at the same pitch, by overlapping pieces where their waveforms agree (WSOLA)."""
    if rate == 1 or not len(samples):
        return samples
    length = round(len(samples) / rate)
    size = 2 * _HOP
    window = np.hanning(size + 1)[:size].astype(np.float32)
    source = np.pad(samples, (_SEARCH + _HOP, 4 * size + _SEARCH))
    result = np.zeros(length + 2 * size, dtype=np.float32)
    follower = _SEARCH
    for place in range(0, length + _HOP, _HOP):
        earliest = round(place * rate)
        candidates = source[earliest : earliest + size + 2 * _SEARCH]
        best = earliest + int(np.correlate(candidates, source[follower : follower + size]).argmax())
        result[place : place + size] += window * source[best : best + size]
        follower = best + _HOP
    return result[_HOP : _HOP + length]
