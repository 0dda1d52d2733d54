"""The eighteen characters, and what each one reads as."""

from collections.abc import Collection
from enum import StrEnum, auto

from engine._errors import IllegalMove


class Role(StrEnum):
    """A character, in the order of the card numbers."""

    YUDHISHTHIRA = auto()
    BHIMA = auto()
    ARJUNA = auto()
    NAKULA = auto()
    SAHADEVA = auto()
    DRAUPADI = auto()
    KRISHNA = auto()
    VIDURA = auto()
    DURYODHANA = auto()
    SHAKUNI = auto()
    DUSHASANA = auto()
    ASHWATTHAMA = auto()
    KARNA = auto()
    BHISHMA = auto()
    DRONA = auto()
    SANJAYA = auto()
    SHIKHANDI = auto()
    GANDHARI = auto()

    @property
    def number(self) -> int:
        """The card's number, 1 to 18."""
        return list(Role).index(self) + 1


class Faction(StrEnum):
    DHARMA = auto()
    KAURAVA = auto()
    KURU = auto()
    INDEPENDENT = auto()


BROTHERS = frozenset({Role.YUDHISHTHIRA, Role.BHIMA, Role.ARJUNA, Role.NAKULA, Role.SAHADEVA})
BLUE_CARDS = BROTHERS | {Role.DRAUPADI, Role.KRISHNA, Role.VIDURA}
CONSPIRATORS = frozenset({Role.DURYODHANA, Role.SHAKUNI, Role.DUSHASANA, Role.ASHWATTHAMA})
AVENGERS = (Role.BHIMA, Role.ASHWATTHAMA)
_ELDERS = frozenset({Role.BHISHMA, Role.DRONA, Role.SANJAYA})
_KURU_PUPILS = frozenset({Role.DURYODHANA, Role.DUSHASANA, Role.ASHWATTHAMA, Role.KARNA})

NIGHT_ORDER = (
    Role.BHISHMA,
    Role.NAKULA,
    Role.SAHADEVA,
    Role.SHAKUNI,
    Role.KRISHNA,
    Role.VIDURA,
    Role.DRAUPADI,
    Role.DRONA,
    Role.ARJUNA,
    Role.SANJAYA,
    Role.GANDHARI,
)


def faction(card: Role, deck: Collection[Role]) -> Faction:
    """The card's faction. The deck matters to Shikhandi, who joins Dharma when it has no Bhishma."""
    if card in BLUE_CARDS or (card == Role.SHIKHANDI and Role.BHISHMA not in deck):
        return Faction.DHARMA
    if card in CONSPIRATORS or card == Role.KARNA:
        return Faction.KAURAVA
    return Faction.KURU if card in _ELDERS else Faction.INDEPENDENT


def reading(reader: Role, card: Role, deck: Collection[Role]) -> str:
    """What Krishna, Vidura, Draupadi or Drona learns of a card."""
    dharma = faction(card, deck) is Faction.DHARMA
    match reader:
        case Role.KRISHNA:
            return faction(card, deck).value
        case Role.VIDURA:
            return "pandava" if dharma else "kaurava" if card in CONSPIRATORS else "other"
        case Role.DRAUPADI:
            return "with" if dharma or card == Role.SHIKHANDI else "against"
        case Role.DRONA:
            return "pandava" if card in BROTHERS else "kuru" if card in _KURU_PUPILS else "unknown"
    raise IllegalMove("no_reading", role=reader)
