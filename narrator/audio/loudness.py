"""One loudness for everything that the narrator plays."""

import numpy as np

from narrator.audio.samples import SPEAKING_RATE, Samples

SPEECH_LEVEL = 0.1
"""The RMS of speech while it sounds: 20 dB below full scale, which leaves room to be twice as loud."""
_BLOCK = SPEAKING_RATE // 50


def loudness(samples: Samples) -> float:
    """RMS over the stretches that are within 20 dB of the loudest, so that pauses do not count."""
    if not samples.any():
        return 0.0
    powers = np.square(np.pad(samples, (0, -len(samples) % _BLOCK))).reshape(-1, _BLOCK).mean(axis=1)
    return float(np.sqrt(powers[powers >= powers.max() / 100].mean()))


def levelled(samples: Samples, level: float = SPEECH_LEVEL) -> Samples:
    now = loudness(samples)
    return limited(samples * np.float32(level / now)) if now else samples


def limited(samples: Samples, knee: float = 0.75, ceiling: float = 0.98) -> Samples:
    """Unchanged up to `knee`; peaks beyond it are rounded off and never clipped."""
    size = np.abs(samples)
    if size.max(initial=0) <= knee:
        return samples
    room = ceiling - knee
    rounded = np.sign(samples) * (knee + room * np.tanh((size - knee) / room))
    return np.where(size > knee, rounded, samples).astype(np.float32)
