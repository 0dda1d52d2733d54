"""Finding one word in a couple of seconds of talk."""

from narrator.audio.samples import Samples
from narrator.hearing.whisper.model import Model, Tree
from narrator.hearing.whisper.search import Dictation, begin, step


def spot(model: Model, samples: Samples, word: str) -> bool:
    tree = Tree(model, model.encode(samples))
    search = Dictation(tree, *begin(tree, ()))
    for _ in range(12):
        if not step(tree, [search]):
            break
    return word.lower() in model.vocabulary.decode(search.tokens).lower()
