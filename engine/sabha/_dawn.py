"""Dawn: the ballot, then the arrow and the revenges, one hidden fact at a time.

The state is the list of removals and the set of cards whose effect is spent. All else is derived: a
removed Arjuna, Bhima or Ashwatthama that is not spent is open for as long as anyone is left standing.
An open arrow comes before every revenge; two open revenges may be answered in either order.
"""

from collections.abc import Sequence
from copy import copy
from dataclasses import dataclass
from enum import StrEnum, auto

from engine import _shapes
from engine._errors import IllegalMove
from engine.sabha._ballot import check_vote, weight
from engine.sabha._cards import AVENGERS, Role
from engine.sabha._choices import check_forecast
from engine.sabha._deal import cards, check_deck, check_distinct, check_seat, in_card_order
from engine.sabha._goals import Outcome, decide


class Cause(StrEnum):
    BALLOT = auto()
    ARROW = auto()
    REVENGE = auto()


@dataclass(frozen=True)
class Removal:
    """`by` is the seat whose card fired the arrow or took revenge, and None for the ballot."""

    seat: int
    cause: Cause
    by: int | None = None


@dataclass(frozen=True)
class Pending:
    """A target that is still to be named for the card `role`, held at `seat`.

    A revenge's `options` are the seats left standing. The arrow's are all the seats: it was aimed in the
    night, perhaps at someone who is out by now, or at the very seat that came to hold the card.
    """

    kind: Cause
    role: Role
    seat: int
    options: tuple[int, ...]


@dataclass(frozen=True)
class Dawn:
    """A game from the close of the ballot. It needs the deck, the final cards and the votes, not the deal."""

    deck: tuple[Role, ...]
    final: tuple[Role, ...]
    votes: tuple[int | None, ...]
    removals: tuple[Removal, ...]
    _spent: frozenset[Role]

    def __init__(self, deck: Sequence[Role], final: Sequence[Role], votes: Sequence[int | None]) -> None:
        final = cards(final, "final")
        check_deck(deck, len(final))
        check_distinct(final)
        for card in final:
            if card not in deck:
                raise IllegalMove("not_in_deck", role=card)
        if len(_shapes.items(votes, "votes")) != len(final):
            raise IllegalMove("vote_count", players=len(final), found=len(votes))
        for voter, target in enumerate(votes, 1):
            check_vote(len(final), voter, target)
        self._set(deck=in_card_order(cards(deck, "deck")), final=final, votes=tuple(votes))
        tally = self.tally
        most = max(tally)
        voted_out = [seat for seat, total in enumerate(tally, 1) if total == most > 0]
        self._set(removals=tuple(Removal(seat, Cause.BALLOT) for seat in voted_out), _spent=frozenset())

    @property
    def weights(self) -> tuple[int, ...]:
        """What each seat's vote counted for; 0 for an abstention."""
        return tuple(
            0 if target is None else weight(card, self.final[target - 1])
            for card, target in zip(self.final, self.votes, strict=True)
        )

    @property
    def tally(self) -> tuple[int, ...]:
        """The weighted votes that each seat received."""
        cast = list(zip(self.votes, self.weights, strict=True))
        return tuple(sum(worth for target, worth in cast if target == seat) for seat in self._seats)

    @property
    def open(self) -> tuple[Pending, ...]:
        """All that may be resolved now: the arrow alone, or else up to two revenges."""
        standing = self._standing
        if not standing:
            return ()
        out = {self.final[removal.seat - 1]: removal.seat for removal in self.removals}
        live = {card: seat for card, seat in out.items() if card not in self._spent}
        if Role.ARJUNA in live:
            return (Pending(Cause.ARROW, Role.ARJUNA, live[Role.ARJUNA], self._seats),)
        return tuple(Pending(Cause.REVENGE, card, live[card], standing) for card in live if card in AVENGERS)

    @property
    def pending(self) -> Pending | None:
        """The next hidden fact that is needed, or None once the game can be scored."""
        return next(iter(self.open), None)

    @property
    def possible_counts(self) -> tuple[int, ...]:
        """What Sanjaya's count can have been, given which of Shakuni and Krishna are seated."""
        swappers = sum(card in self.final for card in (Role.SHAKUNI, Role.KRISHNA))
        return (0, 2, 4)[: swappers + 1]

    def resolve(self, target: int | None, role: Role | None = None) -> "Dawn":
        """The state once `pending`, or the open card `role`, has a target. None is no arrow or no revenge."""
        step = next((step for step in self.open if role in (None, step.role)), None)
        if step is None:
            raise self._why_not_open(role)
        removals = self.removals
        if target is not None:
            check_seat(target, f"{step.kind}.{step.role}", len(self.final))
            if target not in step.options:
                raise IllegalMove("already_removed", role=step.role, seat=target)
            if target in self._standing:
                removals += (Removal(target, step.kind, step.seat),)
        after = copy(self)
        after._set(removals=removals, _spent=self._spent | {step.role})
        return after

    def needs_count(self, forecast: int | None) -> bool:
        """Whether `outcome` needs `moved` in order to judge this forecast."""
        counts = self.possible_counts
        return Role.SANJAYA in self.final and forecast in counts and len(counts) > 1

    def outcome(self, moved: int | None = None, forecast: int | None = None) -> Outcome:
        """Score the game. The count and the forecast matter only when Sanjaya is seated."""
        if step := self.pending:
            raise IllegalMove("still_pending", role=step.role)
        if forecast is not None:
            check_forecast(forecast, "forecast")
        if moved is None and self.needs_count(forecast):
            raise IllegalMove("count_needed")
        if moved is not None and _shapes.whole(moved, "moved") not in self.possible_counts:
            raise IllegalMove("impossible_count", moved=moved, most=self.possible_counts[-1])
        # A count that was not needed is 0, or else differs from the forecast just as 0 does.
        right = None if forecast is None else forecast == (moved or 0)
        return decide(self.deck, self.final, [removal.seat for removal in self.removals], right)

    @property
    def _seats(self) -> tuple[int, ...]:
        return tuple(range(1, len(self.final) + 1))

    @property
    def _standing(self) -> tuple[int, ...]:
        out = {removal.seat for removal in self.removals}
        return tuple(seat for seat in self._seats if seat not in out)

    def _why_not_open(self, role: Role | None) -> IllegalMove:
        if role not in AVENGERS or role in self._spent:
            return IllegalMove("nothing_pending")
        if role not in self.final:
            return IllegalMove("not_seated", role=role)
        if self.final.index(role) + 1 in self._standing:
            return IllegalMove("avenger_not_removed", role=role)
        if step := self.pending:
            return IllegalMove("still_pending", role=step.role)
        return IllegalMove("nobody_left", role=role)

    def _set(self, **values: object) -> None:
        """Fill in a frozen instance that no caller has seen yet."""
        for name, value in values.items():
            object.__setattr__(self, name, value)
