"""Decks, seats and the deal."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from random import Random

from engine import _shapes
from engine._errors import IllegalMove
from engine.sabha._cards import Role

PLAYER_COUNTS = range(5, 11)
CENTRE_CARDS = 3

_CORE = (
    Role.DURYODHANA,
    Role.SHAKUNI,
    Role.KARNA,
    Role.YUDHISHTHIRA,
    Role.BHIMA,
    Role.SAHADEVA,
    Role.KRISHNA,
)
# The card that joins the core at 5 players, at 6, and so on.
_ADDITIONS = {
    "beginner": (Role.VIDURA, Role.DUSHASANA, Role.BHISHMA, Role.DRONA, Role.ARJUNA, Role.DRAUPADI),
    "standard": (Role.NAKULA, Role.DUSHASANA, Role.BHISHMA, Role.DRAUPADI, Role.ARJUNA, Role.SANJAYA),
    "advanced": (Role.GANDHARI, Role.ASHWATTHAMA, Role.BHISHMA, Role.SHIKHANDI, Role.NAKULA, Role.SANJAYA),
}
PACKS = tuple(_ADDITIONS)


@dataclass(frozen=True)
class Deal:
    """The starting card of each seat, and the three centre cards."""

    seats: tuple[Role, ...]
    centre: tuple[Role, ...]

    def __init__(self, seats: Sequence[Role], centre: Sequence[Role]) -> None:
        object.__setattr__(self, "seats", cards(seats, "deal"))
        object.__setattr__(self, "centre", cards(centre, "centre", CENTRE_CARDS))
        check_deck(self.seats + self.centre, len(self.seats))

    @property
    def deck(self) -> tuple[Role, ...]:
        """Every card of the game in card order, which gives nothing of the deal away."""
        return in_card_order(self.seats + self.centre)

    def seat_of(self, role: Role) -> int | None:
        """The seat that was dealt `role`, if any was."""
        return self.seats.index(role) + 1 if role in self.seats else None


def stock_deck(pack: str, players: int) -> tuple[Role, ...]:
    """The pack's deck for a table of this size, in card order."""
    additions = _ADDITIONS[_shapes.name(pack, "pack", PACKS)]
    check_players(players)
    return in_card_order(_CORE + additions[: players + CENTRE_CARDS - len(_CORE)])


def check_deck(deck: Sequence[Role], players: int) -> None:
    """Refuse a deck unless it has three cards more than there are players, all different."""
    check_players(players)
    check_distinct(cards(deck, "deck"))
    if len(deck) != players + CENTRE_CARDS:
        raise IllegalMove("deck_size", players=players, needed=players + CENTRE_CARDS, found=len(deck))


def shuffle(deck: Sequence[Role], rng: Random) -> Deal:
    """A uniformly random deal."""
    mixed = rng.sample(deck, len(deck))
    return Deal(mixed[:-CENTRE_CARDS], mixed[-CENTRE_CARDS:])


def cards(value: object, where: str, length: int | None = None) -> tuple[Role, ...]:
    return tuple(_shapes.name(card, where, list(Role)) for card in _shapes.items(value, where, length))


def in_card_order(deck: Iterable[Role]) -> tuple[Role, ...]:
    return tuple(sorted(deck, key=lambda card: card.number))


def check_distinct(deck: Sequence[Role]) -> None:
    for index, card in enumerate(deck):
        if card in deck[:index]:
            raise IllegalMove("duplicate_card", role=card)


def check_players(players: int) -> None:
    if _shapes.whole(players, "players") not in PLAYER_COUNTS:
        raise IllegalMove("player_count", found=players, low=PLAYER_COUNTS[0], high=PLAYER_COUNTS[-1])


def check_seat(value: object, where: str, players: int) -> int:
    seat = _shapes.whole(value, where)
    if not 1 <= seat <= players:
        raise IllegalMove("no_such_seat", where=where, seat=_shapes.quoted(seat), players=players)
    return seat
