"""Plain `narrator`, which asks which game to play."""

import argparse

from narrator import launch, options
from narrator.plan import Plan


def configure(parser: argparse.ArgumentParser) -> None:
    options.add_table_flags(parser)


def run(args: argparse.Namespace) -> int:
    memory = options.open_memory()
    return launch.play(Plan(), args, options.settings_for(args, memory), memory)
