"""Flags shared by the commands that speak or listen, and the settings that result."""

import argparse
from dataclasses import fields
from pathlib import Path

from narrator import paths
from narrator.settings import Settings
from narrator.store.memory import Memory


def add_sound_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--models", type=Path, metavar="FOLDER", help="take models from this folder")
    parser.add_argument("--voice", help="the narrator's voice; see `narrator voices`")
    parser.add_argument("--recognizer", help="whisper (the default) or vosk")
    parser.add_argument("--vosk-model", metavar="MODEL", help="en-us, en-in or a folder; implies vosk")


def add_table_flags(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--text", action="store_true", help="type and read, with no sound and no models")
    parser.add_argument(
        "--plain", action="store_true", default=None, help="whole lines only, for screen readers"
    )
    parser.add_argument("--seed", type=int, help="make the narrator's deal and wording repeatable")
    parser.add_argument("--speaker", metavar="NAME", help="the output; see `narrator devices`")
    parser.add_argument("--microphone", metavar="NAME", help="the input")
    add_sound_flags(parser)


def open_memory() -> Memory:
    return Memory(paths.data_dir() / "memory.json")


def settings_for(args: argparse.Namespace, memory: Memory) -> Settings:
    """Flags win over what was changed by voice."""
    names = {field.name for field in fields(Settings)}
    chosen = {**memory.get("settings", {}), **{k: v for k, v in vars(args).items() if v is not None}}
    return Settings(**{name: value for name, value in chosen.items() if name in names})
