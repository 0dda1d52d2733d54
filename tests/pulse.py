"""A room made of virtual devices on a private PulseAudio server.

The speaker `table` is audible to the microphone `microphone`, and so is whatever `Room.play` plays. The
output `earpiece` is not. `table` and `microphone` are also the defaults. PortAudio reads its environment
once, so the narrator must run in a subprocess that is given `Room.env`.

    from tests.pulse import room  # noqa: F401
"""

import os
import shutil
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

import numpy as np
import pytest

from narrator.audio.samples import SPEAKING_RATE

SPEAKER, MICROPHONE, EARPIECE = "table", "microphone", "earpiece"


class Room:
    def __init__(self, sinks=(SPEAKER, EARPIECE)):
        if sys.platform != "linux" or not shutil.which("pulseaudio"):
            pytest.skip("virtual devices need PulseAudio on Linux; scripts/test installs it")
        # Not pytest's own folder, whose path can be too long for a socket.
        self.folder = Path(tempfile.mkdtemp(prefix="room-"))
        self._modules = {}
        self._helpers = []
        self._settings = {
            "PULSE_SERVER": f"unix:{self.folder}/socket",
            "PULSE_COOKIE": str(self.folder / "cookie"),
            "ALSA_CONFIG_PATH": str(self.folder / "alsa.conf"),
        }
        self._write_alsa()
        own = dict.fromkeys(
            ("HOME", "XDG_CONFIG_HOME", "PULSE_RUNTIME_PATH", "PULSE_STATE_PATH"), self.folder
        )
        options = "-n --daemonize=no --exit-idle-time=-1 --use-pid-file=no --disable-shm=yes --realtime=no"
        protocol = f"module-native-protocol-unix socket={self.folder}/socket auth-anonymous=1"
        with (self.folder / "log").open("w") as log:
            command = ["pulseaudio", *options.split(), "-L", protocol]
            self._server = subprocess.Popen(command, env=self.env | own, stdout=log, stderr=log)
        try:
            self._wait_for_server()
            for sink in sinks:
                self.restore(sink)
        except BaseException:
            self.close()
            raise

    @property
    def env(self):
        inherited = {
            name: value for name, value in os.environ.items() if name not in ("PULSE_SINK", "PULSE_SOURCE")
        }
        return inherited | self._settings

    def pactl(self, *words):
        done = subprocess.run(["pactl", *words], env=self.env, capture_output=True, text=True, timeout=20)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()

    def play(self, samples, rate=SPEAKING_RATE, sink=SPEAKER, wait=True):
        """Make a sound in the room."""
        with tempfile.TemporaryFile() as file:
            file.write(np.asarray(samples, dtype="<f4").tobytes())
            file.seek(0)
            player = self._helper("pacat", sink, rate, stdin=file)
        if wait:
            assert player.wait(len(samples) / rate + 20) == 0

    def record(self, sink=SPEAKER, rate=SPEAKING_RATE):
        """Start recording what a sink plays."""
        return Recording(self._helper("parec", f"{sink}.monitor", rate, stdout=subprocess.PIPE))

    def remove(self, sink):
        """Unplug a device. The table's speaker takes the microphone with it."""
        self.pactl("unload-module", self._modules.pop(sink))
        self._write_alsa()

    def restore(self, sink):
        """Plug a device in. It is listed last, so one that returns does so at another index."""
        options = f"sink_name={sink} sink_properties=device.description={sink} rate=48000 channels=2"
        # Without `norewinds` an idle null sink works two seconds ahead, and a new stream waits that long.
        self._modules[sink] = self.pactl("load-module", "module-null-sink", options, "norewinds=1")
        if sink == SPEAKER:
            self.pactl("set-default-sink", sink)
            self.pactl("set-default-source", f"{sink}.monitor")
        self._write_alsa()

    def crash(self):
        self._server.kill()

    def close(self):
        for process in (*self._helpers, self._server):
            process.kill()
            process.wait()
        shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def _wait_for_server(self):
        deadline = time.monotonic() + 20
        while subprocess.run(["pactl", "info"], env=self.env, capture_output=True).returncode:
            assert self._server.poll() is None and time.monotonic() < deadline, (
                self.folder / "log"
            ).read_text()
            time.sleep(0.05)

    def _helper(self, program, device, rate, **pipes):
        options = f"--device={device} --rate={rate} --raw --format=float32le --channels=1 --latency-msec=40"
        self._helpers.append(subprocess.Popen([program, *options.split()], env=self.env, **pipes))
        return self._helpers[-1]

    def _write_alsa(self):
        devices = {}
        for sink in self._modules:
            devices[sink] = self._pcm("playback", sink)
            if sink == SPEAKER:
                devices[MICROPHONE] = self._pcm("capture", f"{sink}.monitor")
        # Defined even with no sink behind it, because PortAudio aborts if ALSA has no default.
        devices["default"] = self._pcm("playback") + " " + self._pcm("capture")
        lines = [
            f'pcm.{name} {{ type asym {pcm} hint.description "{name}" }}' for name, pcm in devices.items()
        ]
        draft = self.folder / "alsa.new"
        draft.write_text("\n".join([*lines, ""]))
        draft.replace(self.folder / "alsa.conf")

    def _pcm(self, direction, device=None):
        pcm = f'type pulse device "{device}"' if device else "type pulse"
        return f"{direction}.pcm {{ {pcm} }}"


class Recording:
    def __init__(self, process):
        self._process = process
        self._data = bytearray(process.stdout.read(4))
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    @property
    def samples(self):
        """What has been recorded so far."""
        data = bytes(self._data)
        return np.frombuffer(data[: len(data) // 4 * 4], dtype="<f4")

    def stop(self):
        self._process.terminate()
        self._reader.join()
        return self.samples

    def _read(self):
        with self._process.stdout as pipe:
            while block := pipe.read1():
                self._data += block


@pytest.fixture
def room():
    with Room() as started:
        yield started
