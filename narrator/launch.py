"""Putting a real table together, and taking it apart again however the evening ends."""

import argparse
import random
import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, suppress

from narrator import paths, phrases
from narrator.audio.devices import Devices, LiveDevices
from narrator.errors import NarratorError
from narrator.evening import Evening
from narrator.hearing.loading import load_recogniser
from narrator.lines import Line
from narrator.loop.host import Host
from narrator.plan import Plan
from narrator.rooms.aloud import AloudRoom, load_voice
from narrator.rooms.display import Display
from narrator.rooms.keyboard import Keyboard
from narrator.rooms.room import Room
from narrator.rooms.text import TextRoom
from narrator.settings import Settings
from narrator.speech.renderer import Renderer
from narrator.store.history import History
from narrator.store.lock import only_narrator
from narrator.store.memory import Memory
from narrator.world import World


def play(plan: Plan, args: argparse.Namespace, settings: Settings, memory: Memory) -> int:
    data = paths.data_dir()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with ExitStack() as stack:
        stack.enter_context(only_narrator(data))
        devices = None if args.text else _open_devices(stack, settings)
        if devices is None and plan.earpiece:
            raise NarratorError("room.earpiece_needs_sound")
        display, keyboard = Display(sys.stdout), Keyboard()
        room = _room(stack, devices, keyboard, display, settings)
        keyboard.read_lines(sys.stdin)
        chance = random.SystemRandom() if args.seed is None else random.Random(args.seed)
        world = World(room, settings, memory, History(data / "history.jsonl"), chance)
        host = Host(world, display, args.seed)
        evening = Evening(host, world, data / "journal.jsonl")
        try:
            evening.run(plan)
        except KeyboardInterrupt:
            display.said(str(evening.parting()))
            return 0
        except NarratorError as error:
            with suppress(NarratorError):
                room.speak(str(error))
            raise
        if isinstance(room, AloudRoom):
            room.finish()
    return 0


def _open_devices(stack: ExitStack, settings: Settings) -> Devices | None:
    """None if there is no sound and the table settles for text."""
    try:
        return stack.enter_context(LiveDevices(settings.speaker, settings.microphone, settings.lead_in))
    except NarratorError as error:
        if not sys.stdin.isatty():
            raise NarratorError("room.no_sound", cause=error.line) from error
        print(Line("room.offer_text", cause=error.line), flush=True)
        reply = sys.stdin.readline()
        grammar = phrases.build(("yes", "no"), wake_word=settings.wake_word)
        meaning, _ = phrases.read_typed(reply, grammar)
        if (reply.strip().casefold() in ("", "y") and reply) or (meaning and meaning.intent == "yes"):
            return None
        raise


def _room(
    stack: ExitStack, devices: Devices | None, keyboard: Keyboard, display: Display, settings: Settings
) -> Room:
    if devices is None:
        return TextRoom(keyboard, piped=not sys.stdin.isatty())
    renderer = stack.enter_context(Renderer(load_voice(settings)))
    loader = ThreadPoolExecutor(1, "loader")
    stack.callback(loader.shutdown, wait=False)
    recogniser = loader.submit(load_recogniser, settings.recognizer, settings.models)
    recogniser.result()
    return AloudRoom(devices, renderer, recogniser.result, keyboard, display, settings)
