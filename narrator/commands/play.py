"""Plain `narrator`, which asks which game to play."""

import argparse

from narrator import launch, options
from narrator.plan import Plan


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--appliance",
        action="store_true",
        help="run as a table speaker: wait for devices, read USB keypads, and sleep between games",
    )
    options.add_table_flags(parser)


def run(args: argparse.Namespace) -> int:
    memory = options.open_memory()
    return launch.play(Plan(), args, options.settings_for(args, memory), memory, args.appliance)
