"""A real shell on a real pseudo-terminal, watched through a terminal emulator."""

import os
import select
import shlex
import signal
import subprocess
import sys
import termios
import time
from contextlib import suppress
from pathlib import Path

import pyte

PUPPET = Path(__file__).with_name("puppet.py")
TAKE_TERMINAL = "import os; os.login_tty(0); os.execvp('sh', ['sh', '-i'])"


class Terminal:
    def __init__(self, folder):
        self.folder = folder
        self.master, self.slave = os.openpty()
        termios.tcsetwinsize(self.slave, (24, 80))
        self.screen = pyte.HistoryScreen(80, 24, history=1000)
        self.stream = pyte.ByteStream(self.screen)
        self.output = b""
        self.pid = None
        os.mkfifo(folder / "orders")
        self.orders = os.open(folder / "orders", os.O_RDWR)
        (folder / "events").touch()
        env = {**os.environ, "TERM": "xterm", "PS1": "ready> ", "NO_COLOR": "", "PYTHONUTF8": "1", "ENV": ""}
        # Tests run in the background, or under nohup, would hand down ignored signals.
        heed = "import signal; [signal.signal(s, signal.SIG_DFL) for s in (signal.SIGHUP, signal.SIGINT)]\n"
        self.shell = subprocess.Popen([sys.executable, "-c", heed + TAKE_TERMINAL], stdin=self.slave, env=env)
        self.shows("ready>")
        self.normal = self.mode()

    def start(self, before="", after=""):
        self.press(f"{before} {shlex.join([sys.executable, str(PUPPET), str(self.folder)])} {after}\n")
        self.order("pass")
        self.pid = int((self.folder / "pid").read_text())
        self.output = b""

    def press(self, keys):
        os.write(self.master, keys.encode())

    def send(self, statement):
        os.write(self.orders, statement.encode() + b"\n")

    def order(self, statement):
        done = self.notes().count("done")
        self.send(statement)
        self.until(lambda: self.notes().count("done") > done)

    def notes(self):
        return (self.folder / "events").read_text(encoding="utf-8").splitlines()

    def gets(self, *events):
        self.until(lambda: [note for note in self.notes() if note != "done"] == list(map(repr, events)))

    def mode(self):
        return termios.tcgetattr(self.slave)

    def echoes(self):
        return bool(self.mode()[3] & termios.ECHO)

    def text(self):
        """The scrollback and the screen."""
        history = ["".join(row[x].data for x in sorted(row)) for row in self.screen.history.top]
        return "\n".join(row.rstrip() for row in [*history, *self.screen.display]).rstrip()

    def shows(self, text):
        self.until(lambda: text in self.text())

    def watch(self, seconds):
        end = time.monotonic() + seconds
        while select.select([self.master], [], [], max(0, end - time.monotonic()))[0]:
            data = os.read(self.master, 65536)
            self.output += data
            self.stream.feed(data)

    def until(self, condition):
        end = time.monotonic() + 20
        self.watch(0)
        while not condition():
            assert time.monotonic() < end, (self.text(), self.notes())
            self.watch(0.02)
        self.watch(0)

    def close(self):
        os.close(self.orders)
        if self.pid:
            with suppress(ProcessLookupError):
                os.kill(self.pid, signal.SIGKILL)
        self.shell.kill()
        self.shell.wait()
        os.close(self.master)
        os.close(self.slave)
