"""The Sabha's five minutes, and the spoken ballot."""

from engine.sabha import legal_votes
from narrator.audio.sounds import Cue
from narrator.dialogue import Countdown, Dialogue, Question, Say, Wait, say
from narrator.grammar import Meaning
from narrator.lines import Line
from narrator.loop.countdown import duration
from narrator.sabha.rollcall import RollCall
from narrator.sabha.table import Table
from narrator.settings import Settings

WARNINGS = (180, 60, 30, 10)


def discuss(table: Table, settings: Settings) -> Dialogue[None]:
    yield table.scene("sabha", Line("sabha.where"))
    yield Say(Line("sabha.opens", time=duration(settings.sabha_time)), Cue.GONG)
    if table.new:
        yield say("sabha.how", wake=settings.wake_word)
    talk = Question("sabha", Line("sabha.talk", wake=settings.wake_word), ("vote_now",))
    yield Countdown(talk, settings.sabha_time, {mark: Line(f"sabha.warning.{mark}") for mark in WARNINGS})
    yield table.scene("ballot", Line("vote.where"))
    yield Say(Line("sabha.closes"), Cue.GONG)


def point(reason: Line) -> Dialogue[None]:
    """Everyone points at once, so that nobody can react to an earlier choice."""
    yield Say(reason)
    yield Wait(2.0)
    yield say("sabha.count")
    yield Wait(1.0)


def spoken_ballot(table: Table) -> Dialogue[list[int | None]]:
    yield from point(Line("vote.point" if table.new else "vote.point_brisk"))

    def question(voter: int, votes: dict[int, int | None]) -> Question:
        name, others = table.name(voter), legal_votes(len(table.players), voter)

        def refuse(meaning: Meaning) -> Line | None:
            seat = target(meaning)
            if seat is None or seat in others:
                return None
            return table.no_such_seat(seat) or Line("vote.self", name=name)

        return Question(
            f"vote.{voter}",
            Line(
                "vote.next" if votes else "vote.first",
                name=name,
                example=table.name(others[0]),
                seat=others[0],
            ),
            ("vote", "abstain"),
            also=("missing_seat",),
            keys=table.seat_keys("vote"),
            refuse=refuse,
            describe=lambda meaning: table.name(seat) if (seat := target(meaning)) else None,
            casual=("vote",),
            turn=name,
        )

    def read_back(voter: int, seat: int | None) -> Line:
        if seat is None:
            return Line("vote.abstains", name=table.name(voter))
        return Line("vote.cast", name=table.name(voter), target=table.name(seat))

    return (yield from RollCall(table, "vote", question, target, read_back).run())


def target(meaning: Meaning) -> int | None:
    return int(meaning.slots["player"]) if "player" in meaning.slots else None
