"""`narrator devices`: list the sound devices by the names that settings and flags take."""

import argparse

from narrator.audio.devices import list_devices
from narrator.lines import Line


def configure(parser: argparse.ArgumentParser) -> None:
    """There are no options."""


def run(args: argparse.Namespace) -> int:
    devices = list_devices()
    for kind, output in (("output", True), ("input", False)):
        found = [device for device in devices if device.output == output]
        if not found:
            print(Line(f"audio.list.no_{kind}"))
        for device in found:
            print(Line(f"audio.list.{'default_' if device.default else ''}{kind}", name=device.name))
    return 0
