"""What each character may choose at night, in the shapes that a record uses."""

from collections.abc import Callable
from itertools import permutations
from typing import Any

from engine import _shapes
from engine._errors import IllegalMove
from engine.sabha._cards import Role
from engine.sabha._deal import CENTRE_CARDS, Deal, check_seat

FORECASTS = range(5)

# The characters who pick one seat other than their own, and the key that holds it.
_ONE_OTHER = {
    Role.VIDURA: "inspect",
    Role.DRAUPADI: "inspect",
    Role.DRONA: "inspect",
    Role.ARJUNA: "aim",
    Role.GANDHARI: "choose",
}
_CHOOSERS = {Role.BHISHMA, Role.SAHADEVA, Role.SHAKUNI, Role.KRISHNA, Role.SANJAYA, *_ONE_OTHER}


def legal_choices(deal: Deal, role: Role) -> list[dict[str, Any]]:
    """Every choice open to whoever was dealt `role`: none if it is unseated or has nothing to choose.

    A pair is listed in both orders, because what is learned comes back in the order picked.
    """
    own = deal.seat_of(role)
    if own is None or role not in _CHOOSERS:
        return []
    seats = range(1, len(deal.seats) + 1)
    others = [seat for seat in seats if seat != own]
    match role:
        case Role.BHISHMA:
            return [{"protect": seat} for seat in seats]
        case Role.SAHADEVA:
            positions = permutations(range(1, CENTRE_CARDS + 1), 2)
            return [*({"look": seat} for seat in others), *({"centre": list(pair)} for pair in positions)]
        case Role.SHAKUNI:
            return [{"swap": list(pair)} for pair in permutations(others, 2)]
        case Role.KRISHNA:
            pairs = permutations(others, 2)
            return [{"inspect": list(pair), "swap": swap} for pair in pairs for swap in (False, True)]
        case Role.SANJAYA:
            return [{"predict": count} for count in FORECASTS]
    return [{_ONE_OTHER[role]: seat} for seat in others]


def check_choice(deal: Deal, role: Role, choice: object) -> None:
    """Refuse anything that `legal_choices` does not list, naming the rule it breaks."""
    if role not in _CHOOSERS:
        raise IllegalMove("no_night_choice", role=role)
    if role not in deal.seats:
        raise IllegalMove("not_seated", role=role)
    where = f"night.{role}"

    def seat(value: object, path: str) -> None:
        check_seat(value, path, len(deal.seats))

    def other(value: object, path: str) -> None:
        seat(value, path)
        if value == deal.seat_of(role):
            raise IllegalMove("own_seat", role=role, seat=value)

    def two_others(value: object, path: str) -> None:
        first, second = _shapes.items(value, path, 2)
        other(first, path)
        other(second, path)
        if first == second:
            raise IllegalMove("same_seat", role=role, seat=first)

    def two_positions(value: object, path: str) -> None:
        first, second = (_shapes.whole(each, path, 1, CENTRE_CARDS) for each in _shapes.items(value, path, 2))
        if first == second:
            raise IllegalMove("same_centre_card", position=first)

    checks: dict[str, Callable[[object, str], object]]
    match role:
        case Role.BHISHMA:
            checks = {"protect": seat}
        case Role.SAHADEVA:
            given = _shapes.fields(choice, where, optional=("look", "centre"))
            if len(given) != 1:
                raise IllegalMove("look_or_centre")
            checks = {"look": other} if "look" in given else {"centre": two_positions}
        case Role.SHAKUNI:
            checks = {"swap": two_others}
        case Role.KRISHNA:
            checks = {"inspect": two_others, "swap": _shapes.flag}
        case Role.SANJAYA:
            checks = {"predict": check_forecast}
        case _:
            checks = {_ONE_OTHER[role]: other}
    for key, value in _shapes.fields(choice, where, tuple(checks)).items():
        checks[key](value, f"{where}.{key}")


def check_forecast(value: object, where: str) -> None:
    if _shapes.whole(value, where) not in FORECASTS:
        raise IllegalMove("forecast_range", forecast=_shapes.quoted(value))
