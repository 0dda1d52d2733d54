"""Judging a whole game from its record."""

import json
from collections.abc import Mapping
from typing import Any

from engine import _shapes
from engine.sabha._cards import AVENGERS, Role
from engine.sabha._dawn import Cause, Dawn
from engine.sabha._deal import Deal, check_seat
from engine.sabha._night import play_night


def judge(record: Mapping[str, Any]) -> dict[str, Any]:
    """The judgement of a recorded game, as plain JSON data. Anything illegal or unknown is refused."""
    record = _shapes.record_fields(record, "sabha", ("deal", "centre", "votes"), ("night", "revenge"))
    deal = Deal(record["deal"], record["centre"])
    night = play_night(deal, record.get("night", {}))
    dawn = Dawn(deal.deck, night.final, record["votes"])
    revenges = {
        Role(card): check_seat(victim, f"revenge.{card}", len(deal.seats))
        for card, victim in _shapes.fields(record.get("revenge", {}), "revenge", optional=AVENGERS).items()
    }
    outcome = _play_out(dawn, night.arrow, revenges).outcome(night.moved, night.forecast)
    judgement = {
        "final": night.final,
        "moved": night.moved,
        "tally": dawn.tally,
        "removed": outcome.removed,
        "winners": outcome.winners,
        "side": outcome.side,
        "learned": night.learned,
    }
    # The round trip turns enums into strings and tuples into lists.
    return dict(json.loads(json.dumps(judgement)))


def _play_out(dawn: Dawn, arrow: int | None, revenges: Mapping[Role, int]) -> Dawn:
    """Take the revenges in the order written, except that one which is not open yet waits its turn."""
    waiting = list(revenges)
    while (step := dawn.pending) or waiting:
        if step and step.kind is Cause.ARROW:
            dawn = dawn.resolve(arrow)
        elif waiting:
            ready = {choice.role for choice in dawn.open}
            # With none of them open, the first is tried so that it is refused with its cause.
            card = next((card for card in waiting if card in ready), waiting[0])
            dawn = dawn.resolve(revenges[card], card)
            waiting.remove(card)
        else:
            dawn = dawn.resolve(None)
    return dawn
