"""Turning the published Whisper files into the ones that we run. NumPy does it; PyTorch is not needed."""

import json
import math
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from narrator.hearing.whisper import network
from narrator.hearing.whisper.model import encode_silence
from narrator.hearing.whisper.store import BAD_SOURCE
from narrator.hearing.whisper.vocabulary import ORIGINAL_IDS, sound_of

_TYPES = {"F32": "<f4", "F16": "<f2"}
_SPACE = "\u0120"  # how vocab.json writes a space


class SafeTensors:
    """Reads one tensor at a time, which keeps the conversion within a small board's memory."""

    def __init__(self, path: Path) -> None:
        self._path = path
        with path.open("rb") as file:
            length = int.from_bytes(file.read(8), "little")
            self.index = json.loads(file.read(min(length, 1 << 20)))
        self._start = 8 + length

    def __call__(self, name: str) -> NDArray[np.float32]:
        entry = self.index[f"model.{name}"]
        offset = self._start + entry["data_offsets"][0]
        values = np.fromfile(self._path, _TYPES[entry["dtype"]], math.prod(entry["shape"]), offset=offset)
        return values.reshape(entry["shape"]).astype(np.float32, copy=False)

    @property
    def layers(self) -> int:
        return sum(name.startswith("model.encoder.") and name.endswith("fc1.weight") for name in self.index)


def convert(source: Path, target: Path) -> None:
    """Fill the folder `target` from model.safetensors and vocab.json in `source`."""
    weights = SafeTensors(source / "model.safetensors")
    published = json.loads((source / "vocab.json").read_bytes())
    texts = {token: text.replace(_SPACE, " ") for text, token in published.items()}
    kept = [token for token in range(min(ORIGINAL_IDS)) if texts[token] and texts[token].isascii()]
    tokens = [*ORIGINAL_IDS, *kept]
    pieces = [""] * len(ORIGINAL_IDS) + [texts[token] for token in kept]
    vocabulary = {"pieces": pieces, "sounds": [sound_of(piece) for piece in pieces]}
    (target / "vocabulary.json").write_text(json.dumps(vocabulary), encoding="utf-8")
    np.save(target / "embeddings.npy", weights("decoder.embed_tokens.weight").astype(np.float16)[tokens])
    (target / "decoder.onnx").write_bytes(
        network.decoder(weights, weights.layers, tokens).SerializeToString()
    )
    (target / "encoder.onnx").write_bytes(network.encoder(weights, weights.layers).SerializeToString())
    encode_silence(target)


if __name__ == "__main__":
    try:
        convert(*map(Path, sys.argv[1:]))
    except (ValueError, LookupError, TypeError, AttributeError):
        sys.exit(BAD_SOURCE)
