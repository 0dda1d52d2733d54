"""The log-mel spectrogram that Whisper was trained on."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from narrator.audio.samples import HEARING_RATE, Samples

HOP = 160
_WINDOW = 400
_BANDS = 80
_PEAK = 1.2
_RANGE = 8
_TAPER = np.hanning(_WINDOW + 1)[:-1].astype(np.float32)


def spectrogram(samples: Samples, frames: int) -> NDArray[np.float32]:
    """[band, frame], with silence after the samples, at one loudness whatever theirs."""
    padded = np.zeros(frames * HOP + _WINDOW, dtype=np.float32)
    kept = samples[: frames * HOP]
    padded[_WINDOW // 2 :][: len(kept)] = kept
    windows = np.lib.stride_tricks.sliding_window_view(padded, _WINDOW)[::HOP][:frames]
    power = np.abs(np.fft.rfft(windows * _TAPER)) ** 2
    # einsum keeps this on one core, where a matrix product would wake every BLAS thread.
    levels = np.log10(np.maximum(np.einsum("bf,tf->bt", _filters(), power), 1e-20))
    return np.asarray(np.maximum(levels - levels.max(), -_RANGE) / 4 + _PEAK, dtype=np.float32)


@cache
def _filters() -> NDArray[np.float32]:
    """Triangles of equal area on Slaney's mel scale, which is linear up to 1 kHz (15 mel)."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2000) / step, _BANDS + 2)
    edges = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(step * (mels - 15)))[:, None]
    low, middle, high = edges[:-2], edges[1:-1], edges[2:]
    hertz = np.fft.rfftfreq(_WINDOW, 1 / HEARING_RATE)
    slopes = np.minimum((hertz - low) / (middle - low), (high - hertz) / (high - middle))
    return np.asarray(np.maximum(slopes, 0) * 2 / (high - low), dtype=np.float32)
