"""A whole simulated table: the real narrator, voice and recogniser in a simulated room."""

from collections.abc import Callable, Sequence
from typing import Any

from narrator.demo.acoustics import SimulatedDevices
from narrator.demo.crowd import Crowd, Players
from narrator.demo.voices import Voices
from narrator.evening import Evening
from narrator.hearing.recogniser import Recogniser
from narrator.loop.host import Host
from narrator.rooms.aloud import AloudRoom
from narrator.rooms.display import Display
from narrator.rooms.keyboard import Keyboard
from narrator.settings import Settings
from narrator.speech.renderer import Renderer
from narrator.speech.voice import Voice
from narrator.world import World


def simulate(
    players: Players,
    devices: SimulatedDevices,
    recogniser: Recogniser,
    voices: Sequence[Voice],
    display: Display,
    *,
    settings: Settings | None = None,
    interjections: float = 0.0,
    transcript: Callable[[dict[str, Any]], None] | None = None,
) -> tuple[bool, Crowd]:
    """Play one game, the narrator in the first of the voices. True if its result was the right one."""
    settings, keyboard = settings or Settings(), Keyboard()
    mouth = Voices(devices, keyboard, voices, interjections)
    crowd = Crowd(players, mouth, transcript)
    mouth.unanswered = crowd.try_again
    with Renderer(voices[0]) as renderer:
        room = AloudRoom(devices, renderer, recogniser, keyboard, display, settings, real_time=False)
        world = World(room, settings, chance=players.chance)
        host = Host(world, display, wording=0)
        host.witness = crowd
        Evening(host, world).run(players.plan)
        room.finish()
    return players.agrees(world.history.games(), crowd.said), crowd
