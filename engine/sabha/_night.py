"""The night: from a deal and the choices made, the final cards and what each player learned."""

from collections.abc import Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any

from engine import _shapes
from engine.sabha._cards import CONSPIRATORS, Role, faction, reading
from engine.sabha._choices import check_choice
from engine.sabha._deal import Deal

Facts = dict[Role, dict[str, Any]]


@dataclass(frozen=True)
class Swap:
    """An attempt to exchange two seats' cards. It is `blocked` when one of them has Bhishma's shield."""

    by: Role
    seats: tuple[int, int]
    blocked: bool


@dataclass(frozen=True)
class Night:
    """A night's result. `shield`, `arrow` and `forecast` are None where no choice was made."""

    final: tuple[Role, ...]
    swaps: tuple[Swap, ...]
    moved: int
    shield: int | None
    arrow: int | None
    forecast: int | None
    _learned: Facts = field(hash=False, repr=False)

    @property
    def learned(self) -> Facts:
        """What each player knows, by starting role. A player who learned nothing has no entry."""
        return deepcopy(self._learned)


def play_night(deal: Deal, choices: Mapping[Role, Mapping[str, Any]]) -> Night:
    """Resolve the choices, keyed by starting role, in night order. A role left out loses its turn.

    No choice changes what an earlier turn learned, so a night can be played again as choices come in.
    Krishna's readings are the same with `"swap": False` as with `True`.
    """
    for role, choice in _shapes.mapping(choices, "night").items():
        check_choice(deal, _shapes.name(role, "night", list(Role)), choice)

    def chosen(role: Role, key: str) -> Any:
        return choices.get(role, {}).get(key)

    deck = deal.deck
    held = dict(enumerate(deal.seats, 1))
    learned = _known_from_the_deal(deal)
    shield = chosen(Role.BHISHMA, "protect")
    swaps = []

    def swap(by: Role, first: int, second: int) -> None:
        blocked = shield in (first, second)
        swaps.append(Swap(by, (first, second), blocked))
        if not blocked:
            held[first], held[second] = held[second], held[first]

    if seat := chosen(Role.SAHADEVA, "look"):
        learned[Role.SAHADEVA] = {"card": held[seat], "faction": faction(held[seat], deck)}
    if pair := chosen(Role.SAHADEVA, "centre"):
        learned[Role.SAHADEVA] = {"centre": [deal.centre[position - 1] for position in pair]}
    if pair := chosen(Role.SHAKUNI, "swap"):
        swap(Role.SHAKUNI, *pair)
    if pair := chosen(Role.KRISHNA, "inspect"):
        learned[Role.KRISHNA] = {"factions": [faction(held[seat], deck) for seat in pair]}
        if chosen(Role.KRISHNA, "swap"):
            swap(Role.KRISHNA, *pair)
    for reader in (Role.VIDURA, Role.DRAUPADI, Role.DRONA):
        if seat := chosen(reader, "inspect"):
            learned[reader] = {"reading": reading(reader, held[seat], deck)}
    moved = 2 * sum(not attempt.blocked for attempt in swaps)
    if Role.SANJAYA in deal.seats:
        learned[Role.SANJAYA] = {"moved": moved}
    if seat := chosen(Role.GANDHARI, "choose"):
        learned.setdefault(deal.seats[seat - 1], {})["chosen"] = True

    return Night(
        final=tuple(held.values()),
        swaps=tuple(swaps),
        moved=moved,
        shield=shield,
        arrow=chosen(Role.ARJUNA, "aim"),
        forecast=chosen(Role.SANJAYA, "predict"),
        _learned=learned,
    )


def _known_from_the_deal(deal: Deal) -> Facts:
    plotters = [(seat, card) for seat, card in enumerate(deal.seats, 1) if card in CONSPIRATORS]
    known: Facts = {}
    for role in deal.seats:
        if role in CONSPIRATORS and role is not Role.ASHWATTHAMA:
            known[role] = {
                "conspirators": [{"seat": seat, "role": card} for seat, card in plotters if card is not role]
            }
        elif role is Role.KARNA:
            known[role] = {"duryodhana": deal.seat_of(Role.DURYODHANA)}
        elif role is Role.NAKULA:
            known[role] = {"sahadeva": deal.seat_of(Role.SAHADEVA)}
    return known
