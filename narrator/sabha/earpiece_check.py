"""Before a deal with the earpiece: find it, make sure that it is private, and practise the keypad."""

from narrator.dialogue import Dialogue, Fact, PrivateTurn, Question, Say, numbered, ready, say
from narrator.grammar import Meaning
from narrator.lines import Line
from narrator.sabha.table import Table, seat_of_key
from narrator.world import World


def find_earpiece(table: Table, world: World) -> Dialogue[bool]:
    """False if the table would rather play with cards."""
    yield table.scene("setup", Line("earpiece.check_where"))
    while True:
        yield say("earpiece.put_in")
        outputs = yield Fact("outputs", lambda: _outputs(world))
        for output in outputs:
            if (yield from _try(output, world)):
                return True
        answer = yield from ready("earpiece.none", Line("earpiece.none"), "use_cards")
        if answer.intent == "use_cards":
            return False


def _outputs(world: World) -> list[str]:
    return sorted(world.room.earpieces(), key=lambda name: name != world.settings.earpiece)


def _try(output: str, world: World) -> Dialogue[bool]:
    """Only the wearer can know the number, so a right answer proves that the sound reaches them."""
    room = world.room

    def sound() -> int | None:
        if not (room.use_earpiece(output) and room.earpiece_is_private()):
            room.use_earpiece(None)
            return None
        number = world.chance.randint(1, 9)
        room.whisper([str(Line("earpiece.code", number=number))], wait=True)
        return number

    while number := (yield Fact("earpiece.sound", sound)):
        answer = yield Question(
            "earpiece.code",
            Line("earpiece.code_question"),
            ("count", "heard_nothing", "all_heard", "play_it_again"),
            keys={str(n): Meaning("count", {"count": n}) for n in range(1, 10)}
            | {"0": Meaning("heard_nothing")},
            describe=lambda meaning: meaning.slots.get("count"),
        )
        if answer.slots.get("count") == number:
            yield Fact("earpiece.keep", lambda: world.adjust("earpiece", output))
            yield say("earpiece.good")
            return True
        if answer.intent in ("heard_nothing", "all_heard"):
            yield say("earpiece.next_output")
            break
        if answer.intent == "count":
            yield say("earpiece.wrong_code")
    yield Fact("earpiece.close", lambda: room.use_earpiece(None))
    return False


def before_the_deal(
    table: Table, spoken_ballot: bool, others: tuple[str, ...]
) -> Dialogue[tuple[Meaning, bool]]:
    """Wait for "ready" or one of the `others`, with practice meanwhile. Also returns the kind of ballot."""
    while True:
        switch = "secret_ballot" if spoken_ballot else "spoken_ballot"
        intents = ("practise", switch, *others)
        answer = yield Question(
            "earpiece.ready",
            Line("earpiece.ready"),
            ("ready", *intents),
            keys={"": Meaning("ready"), **numbered([Meaning(intent) for intent in intents])},
            patient=True,
        )
        if answer.intent == "practise":
            yield _practice(table)
        elif answer.intent == switch:
            spoken_ballot = not spoken_ballot
            yield Say(Line(f"earpiece.{switch}"))
        else:
            return answer, spoken_ballot


def _practice(table: Table) -> PrivateTurn:
    return PrivateTurn(
        "practice",
        1,
        Line("earpiece.practice_call", name=Line("earpiece.newcomer")),
        [Line("earpiece.keys"), Line("earpiece.practice")],
        table.seating(),
        seconds=None,
        length=2,
        echo=lambda keys: Line("earpiece.seat", name=table.name(seat_of_key(keys[-1]))),
        refuse=lambda keys: refuse_seat(table, keys[-1]),
        result=lambda _: Line("earpiece.practised"),
    )


def refuse_seat(table: Table, key: str) -> Line | None:
    return table.no_such_seat(seat_of_key(key)) if key.isdigit() else Line("earpiece.digits")
