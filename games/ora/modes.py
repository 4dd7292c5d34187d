"""The ways to play, by players and length: everything that is fixed before the first action."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache, cached_property
from typing import Literal, NamedTuple

from hortus.games.ora.cards import BUILDINGS, Card, Stage
from hortus.games.ora.goods import BASIC_GOODS, NOTHING, Country, Good, Goods
from hortus.games.ora.land import HEARTLAND, Land
from hortus.games.ora.rules import PRINTED, Rules
from hortus.games.ora.wheel import BACK, FRONT
from hortus.languages import Phrase

Length = Literal["short", "long"]
PHASES: tuple[Stage, ...] = ("A", "B", "C", "D")
NEUTRAL_START = "G13"

_DISTRICT_PRICES = (2, 3, 4, 4, 5, 5, 6, 7, 8)
_PLOT_PRICES = (3, 4, 4, 5, 5, 5, 6, 6, 7)
_SHORT_INCOME = "ShGn ClGn WoGn SnGn SnPt SnCl SnWo SnNi SnMt BoGn CeCl OrWo"
_SECOND_COPIES_AND_CARPENTRY = frozenset({"F10", "F29", "F31"})


_TITLES = {
    "solo": Phrase("solo game"),
    "two-player": Phrase("two-player game"),
    "long two-player": Phrase("long two-player game"),
    "short three-player": Phrase("short three-player game"),
    "long three-player": Phrase("long three-player game"),
    "short four-player": Phrase("short four-player game"),
    "long four-player": Phrase("long four-player game"),
}


class Config(NamedTuple):
    players: int
    country: Country
    length: Length

    def __str__(self) -> str:
        return f"CONFIG {self.players} {self.country} {self.length}"


@dataclass(frozen=True, kw_only=True, eq=False, repr=False)
class Mode:
    name: str
    players: int
    country: Country = "france"
    length: Length = "long"
    rules: Rules = PRINTED

    heartland: Land = HEARTLAND
    start_goods: Goods = Goods.from_tiles(BASIC_GOODS)
    lay_brothers: int = 2
    deck: int
    """Buildings marked for up to so many players are used, less those `left_out`."""
    left_out: frozenset[str] = frozenset()
    district_prices: tuple[int, ...] = _DISTRICT_PRICES
    plot_prices: tuple[int, ...] = _PLOT_PRICES

    amounts: tuple[int, ...] = FRONT
    """What an indicator gives at each step."""
    entries: Mapping[Good, tuple[int, int]]
    """The round in which a late indicator enters, and its step."""
    indicators_drop_off: bool = False
    income: tuple[Goods, ...] = ()
    """What every player takes in rounds 1, 2 and so on."""
    bonus_production: bool = False
    half_points_per_cloister: int = 4
    """What the House of the Brotherhood pays."""

    actions: tuple[int, ...]
    """Who takes each action of a round, counted clockwise from its start player."""
    phase_rounds: tuple[int, int, int, int]
    """The rounds that phases A to D open."""
    last_round: int | None = None
    bonus_round: bool = False
    priors_return_first: bool = False
    """In the bonus round they return before the usual check, so that lay brothers stay."""
    phase_e: bool = True

    end_display: int | None = None
    """With no `last_round`, a display of at most so many buildings triggers the end."""
    end_from_round: int = 28
    end_tested_after: int = 0
    """The display is tested once so many actions of a round are done."""
    closing_action: bool = False
    """After the trigger comes one more round, of one action."""

    def __repr__(self) -> str:
        return f"<{self.name} game in {self.country}, {self.rules.name} rules>"

    @property
    def config(self) -> Config:
        return Config(self.players, self.country, self.length)

    @property
    def title(self) -> str:
        """As in `a solo game`, in the language of the call."""
        return _TITLES[self.name]()

    @property
    def is_solo(self) -> bool:
        return self.players == 1

    @cached_property
    def buildings(self) -> tuple[Card, ...]:
        """Every building that passes through the display, with this game's values."""
        return tuple(
            self.rules.cards[card.id]
            for card in BUILDINGS
            if card.country in (None, self.country)
            and card.min_players <= self.deck
            and card.id not in self.left_out
        )

    def dealt(self, stage: Stage) -> tuple[Card, ...]:
        """The buildings that join the display at the start, or after a phase."""
        return tuple(card for card in self.buildings if card.stage == stage)

    def triggers_end(self, round_: int, on_offer: int) -> bool:
        """Whether a display of so many buildings, tested in that round, ends an open game."""
        most = self.end_display
        return most is not None and round_ >= self.end_from_round and on_offer <= most

    def phase_opening(self, round_: int) -> Stage | None:
        return PHASES[self.phase_rounds.index(round_)] if round_ in self.phase_rounds else None


def _entries(grapes: int, stone: int) -> dict[Good, tuple[int, int]]:
    return {Good.GRAPES: (grapes, 0), Good.STONE: (stone, 0)}


def _long(name: str, players: int, phase_rounds: tuple[int, int, int, int]) -> Mode:
    return Mode(
        name=name,
        players=players,
        deck=players,
        entries=_entries(8, 13),
        actions=(*range(players), 0),
        phase_rounds=phase_rounds,
        last_round=25,
        bonus_round=True,
    )


def _short(name: str, players: int) -> Mode:
    return replace(
        _long(name, players, (3, 5, 7, 9)),
        heartland=HEARTLAND.without((0, 0), (1, 0)),
        lay_brothers=1,
        deck=players - 1,
        entries=_entries(4, 6),
        income=tuple(map(Goods.read, _SHORT_INCOME.split())),
        bonus_production=True,
        last_round=13,
    )


_TWO_PLAYER = Mode(
    name="two-player",
    players=2,
    deck=2,
    amounts=BACK,
    entries=_entries(11, 18),
    actions=(0, 0),
    phase_rounds=(7, 14, 21, 28),
    phase_e=False,
    end_display=1,
    end_tested_after=2,
    closing_action=True,
)
_LONG_TWO_PLAYER = replace(
    _TWO_PLAYER,
    name="long two-player",
    deck=4,
    left_out=_SECOND_COPIES_AND_CARPENTRY,
    amounts=FRONT,
    half_points_per_cloister=3,
    actions=(0, 0, 1),
    end_display=3,
    end_tested_after=3,
    closing_action=False,
)
_SOLO = Mode(
    name="solo",
    players=1,
    start_goods=NOTHING,
    deck=4,
    left_out=_SECOND_COPIES_AND_CARPENTRY | {"F14", NEUTRAL_START},
    district_prices=_DISTRICT_PRICES[::-1],
    plot_prices=_PLOT_PRICES[::-1],
    entries={},
    indicators_drop_off=True,
    half_points_per_cloister=2,
    actions=(0, 0),
    phase_rounds=(12, 16, 22, 26),
    last_round=32,
)
_PRINTED_MODES: Mapping[tuple[int, Length], Mode] = {
    (1, "short"): _SOLO,
    (1, "long"): _SOLO,
    (2, "short"): _TWO_PLAYER,
    (2, "long"): _LONG_TWO_PLAYER,
    (3, "short"): _short("short three-player", 3),
    (3, "long"): _long("long three-player", 3, (6, 11, 15, 20)),
    (4, "short"): _short("short four-player", 4),
    (4, "long"): _long("long four-player", 4, (7, 10, 16, 19)),
}


@cache
def mode_of(config: Config, rules: Rules) -> Mode:
    printed = _PRINTED_MODES[config.players, config.length]
    mode = replace(printed, **rules.mode_changes.get(printed.name, {}))
    entries = {g: when for g, when in mode.entries.items() if g.country in (None, config.country)}
    return replace(mode, country=config.country, length=config.length, rules=rules, entries=entries)
