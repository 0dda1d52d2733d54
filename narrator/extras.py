"""What the table can ask for all evening long, whatever the game."""

from collections.abc import Callable

from narrator import teaching
from narrator.dialogue import Dialogue, Fact, Scene, agree, say
from narrator.grammar import Meaning
from narrator.lines import Line
from narrator.loop.commands import Extras
from narrator.printing import dictation
from narrator.rooms.room import SwitchOff
from narrator.scores import tonight
from narrator.world import World


def extras(world: World, scene: Callable[[], Scene], game: Callable[[], str | None]) -> Extras:
    taught = teaching.extras(scene, game)
    asides = {"playing_cards": dictation.aside(scene), "standings": tonight.aside(world.history)}
    if world.appliance:
        asides["shut_down"] = _shut_down
    return Extras({**taught.asides, **asides}, taught.lists, (*taught.unguarded, *asides))


def _shut_down(_: Meaning) -> Dialogue[None]:
    if (yield from agree("shut_down", Line("evening.shut_down"))):
        yield say("evening.switching_off")
        yield Fact("power", _switch_off)


def _switch_off() -> None:
    raise SwitchOff
