"""The forms that sound takes inside the narrator: mono float32 between -1 and 1."""

import numpy as np
import soxr
from numpy.typing import NDArray

Samples = NDArray[np.float32]

HEARING_RATE = 16_000
SPEAKING_RATE = 22_050
FRAME = 512
"""Samples in one microphone frame: 32 ms, the size that the voice detector takes."""


def resample(samples: Samples, source: int, target: int) -> Samples:
    if source == target:
        return samples
    return np.asarray(soxr.resample(samples, source, target), dtype=np.float32)


def silence(seconds: float, rate: int = SPEAKING_RATE) -> Samples:
    return np.zeros(round(seconds * rate), dtype=np.float32)
