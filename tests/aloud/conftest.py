import pytest

from narrator.hearing.loading import load_recogniser
from narrator.speech.voice import Voice


@pytest.fixture(scope="session")
def voice():
    return Voice.load()


@pytest.fixture(scope="session", autouse=True)
def recogniser(voice):
    """Every test here has its models downloaded beforehand, so that a narrator needs no network."""
    return load_recogniser()
