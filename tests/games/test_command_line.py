"""`narrator sabha` as a process, in text mode."""

import os
import signal
import subprocess
import sys

import pytest

TABLE = ("--players", "Asha,Ravi,Meera,Vikram,Priya", "--deck", "beginner")
NARRATOR = (sys.executable, "-m", "narrator")


def run(*words, typed="", **env):
    return subprocess.run(
        [*NARRATOR, *words], input=typed, capture_output=True, text=True, env=os.environ | env, check=False
    )


def test_text_mode_plays_a_game_with_no_models(tmp_path):
    typed = "ready\nvote now\n2\n1\n2\n2\n2\nyes\n1\n10\n2\n13\n7\nyes\nthat's all\n"
    done = run("sabha", "--text", *TABLE, typed=typed, XDG_CACHE_HOME=str(tmp_path / "cache"))
    assert (done.returncode, done.stderr) == (0, "")
    assert "Narrator: The winners are Asha, Meera and Priya.\n" in done.stdout
    assert "\x1b" not in done.stdout
    assert not (tmp_path / "cache").exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (("--players", "Asha,Ravi,Meera,Vikram"), "not 4"),
        (("--players", "11"), "not 11"),
        (("--players", "Asha,Ravi,asha,Vikram,Priya"), "two players called asha"),
        (("--players", "Asha,Ravi,Two,Vikram,Priya"), "another seat's number"),
        (("--players", "Asha,Ravi,!!!,Vikram,Priya"), "at least one letter"),
        (("--players", f"Asha,Ravi,{'a' * 5000},Vikram,Priya"), "at most 40"),
        (("--deck", "beginer"), "Did you mean beginner?"),
        (("--players", "5", "--deck", "bhima,karna"), "need 8 cards"),
        (("--deck", "bhima," * 8), "only one"),
        (("--earpiece",), "needs sound"),
    ],
)
def test_bad_flags_get_one_clear_line(flags, cause):
    done = run("sabha", "--text", *flags)
    assert done.returncode == 1
    assert cause in done.stderr
    assert done.stderr.count("\n") == 1


def test_with_no_sound_devices_text_mode_is_offered():
    done = run("sabha", "--speaker", "no such speaker")
    assert done.returncode == 1
    assert "--text" in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_second_narrator_is_refused_and_a_signal_stops_the_first_cleanly(stop):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*NARRATOR, "sabha", "--text", *TABLE], text=True, **pipes) as first:
        print("ready\nvote now\nRavi", file=first.stdin, flush=True)
        assert any("Asha votes for Ravi" in line for line in first.stdout)
        second = run("--text")
        assert second.returncode == 1
        assert "already running" in second.stderr
        first.send_signal(stop)
        assert first.wait(20) == 0
        assert "The game is saved" in first.stdout.read()
        assert first.stderr.read() == ""
    assert "Asha votes for Ravi" in run("--text", typed="yes\n").stdout
