"""The `narrator` command line."""

import argparse
import sys
from collections.abc import Sequence
from importlib import import_module

from narrator.errors import NarratorError

COMMANDS = {
    "sabha": "moderate a game of Sabha",
    "judge": "judge recorded games",
    "hear": "run the recogniser on clips or the microphone",
    "say": "speak some text, to try a voice or a name",
    "voices": "list the voices",
    "devices": "list the sound devices",
}


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    parser = argparse.ArgumentParser(prog="narrator", description="An offline voice moderator.")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=summary)
        if words[:1] == [name]:
            import_module(f"narrator.commands.{name}").configure(command)
    args = parser.parse_args(words)
    try:
        return int(import_module(f"narrator.commands.{args.command}").run(args))
    except NarratorError as error:
        print(f"narrator: {error}", file=sys.stderr)
        return 1
