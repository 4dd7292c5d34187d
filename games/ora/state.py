"""A game at one moment, also in the middle of an action."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from enum import Enum
from typing import Literal, NamedTuple

from hortus.games.ora.cards import SETTLEMENTS, Card, Stage
from hortus.games.ora.goods import NOTHING, WONDERS_IN_THE_BOX, Good, Goods
from hortus.games.ora.land import Land, Space
from hortus.games.ora.modes import PHASES, Mode
from hortus.games.ora.rules import Rules
from hortus.games.ora.scoring import LandScore, score_land
from hortus.games.ora.wheel import Indicator, Wheel
from hortus.languages import Phrase, noun

Phase = Literal["action", "settlement", "bonus", "over"]
NEUTRAL_SEAT = 1


class Site(NamedTuple):
    """Where a building stands: on whose land, and on which space."""

    seat: int
    space: Space


class FollowUp(Enum):
    """What an action under way still offers. Each lapses at COMMIT."""

    ANSWER = "answer"
    """The owner of the contracted building must choose a clergyman. This one cannot lapse."""
    USE_CONTRACTED = "use-contracted"
    USE_NEW = "use-new"
    USE_PRIORED = "use-priored"
    USE_NEIGHBOUR = "use-neighbour"
    USE_OCCUPIED = "use-occupied"
    USE_DISPLAY = "use-display"
    BUILD = "build"
    SETTLE = "settle"
    FELL = "fell"
    CUT = "cut"
    DISTRICT = "district"
    PLOT = "plot"


class Breach(NamedTuple):
    """A broken rule. A position keeps these, so each is worded only when it is shown."""

    rule: Phrase
    card: str = ""

    def __str__(self) -> str:
        return self.rule(card=noun(self.card))


class Progress(NamedTuple):
    """What the player to move has done since the last COMMIT."""

    acted: bool = False
    """The action is taken. In a solo phase: the neutral prior is hired."""
    settled: bool = False
    """The settlement of this phase is built."""
    with_prior: bool = False
    """WITH_PRIOR is written, and its USE is still to come."""
    offers: frozenset[FollowUp] = frozenset()
    source: Site | None = None
    """The building that the offers come from or concern; None for one in the display."""
    lapsed: bool = False
    """Land was bought after the offers were made."""
    neighbour_used: bool = False
    """The Cloister Garden or the Cottage has worked in this action."""
    fresh: frozenset[Space] = frozenset()
    """The neutral spaces that were built on in this phase."""


@dataclass(slots=True)
class Player:
    colour: str
    name: str
    land: Land
    goods: Goods = NOTHING
    prior: Site | None = None
    """Where the prior stands; None while he is at hand."""
    brothers: tuple[Site, ...] = ()
    """Where the lay brothers stand who are not at hand, in order."""

    @property
    def score(self) -> LandScore:
        return score_land(self.land, self.goods)

    def copy(self) -> "Player":
        return Player(self.colour, self.name, self.land, self.goods, self.prior, self.brothers)

    def place(self, site: Site, *, prior: bool) -> None:
        if prior:
            self.prior = site
        else:
            self.brothers = tuple(sorted((*self.brothers, site)))

    def recall_clergy(self) -> None:
        self.prior, self.brothers = None, ()


@dataclass(slots=True)
class State:
    """Only states and their players change; all that they hold is immutable, so a copy is cheap."""

    mode: Mode
    seats: list[Player]
    """In seat order, from the first start player. A solo game's neutral player comes last."""
    wheel: Wheel
    display: tuple[Card, ...]
    round: int = 1
    phase: Phase = "action"
    done: int = 0
    """How many actions of this round, or turns of this phase, are committed."""
    last_round: int | None = None
    """None while the end of a two-player game is not triggered."""
    districts_sold: int = 0
    plots_sold: int = 0
    contract_price: int = 1
    bought: bool = False
    """The player to move has used up the purchase of land."""
    progress: Progress = Progress()
    tolerated: Breach | None = field(default=None, compare=False)
    """The rule that the last command broke, if the rules let it pass."""

    def copy(self) -> "State":
        return State(
            self.mode,
            [player.copy() for player in self.seats],
            self.wheel,
            self.display,
            self.round,
            self.phase,
            self.done,
            self.last_round,
            self.districts_sold,
            self.plots_sold,
            self.contract_price,
            self.bought,
            self.progress,
        )

    def key(self) -> Hashable:
        """Equal for the equal states of one game."""
        return (
            tuple((p.land, p.goods, p.prior, p.brothers) for p in self.seats),
            frozenset(self.wheel.items()),
            self.display,
            (self.round, self.phase, self.done, self.last_round),
            (self.districts_sold, self.plots_sold, self.contract_price, self.bought),
            self.progress,
        )

    @property
    def warning(self) -> str | None:
        return str(self.tolerated) if self.tolerated else None

    @property
    def rules(self) -> Rules:
        return self.mode.rules

    @property
    def players(self) -> list[Player]:
        """Those who take turns and score."""
        return self.seats[: self.mode.players]

    @property
    def neutral(self) -> Player | None:
        return self.seats[NEUTRAL_SEAT] if self.mode.is_solo else None

    @property
    def is_over(self) -> bool:
        return self.phase == "over"

    @property
    def in_neutral_phase(self) -> bool:
        return self.phase == "settlement" and self.mode.is_solo

    @property
    def start_seat(self) -> int:
        return (self.round - 1) % self.mode.players

    @property
    def order(self) -> tuple[int, ...]:
        """Who commits each action of this round or turn of this phase, from the start player."""
        if self.phase != "action":
            return tuple(range(self.mode.players))
        closing = self.mode.closing_action and self.round == self.last_round
        return (0,) if closing else self.mode.actions

    @property
    def acting_seat(self) -> int:
        """Whose action it is, also while another player answers a work contract."""
        return (self.start_seat + self.order[self.done]) % self.mode.players

    @property
    def actor(self) -> Player:
        return self.seats[self.acting_seat]

    @property
    def seat_to_move(self) -> int | None:
        """Who writes the next command; None once the game is over."""
        if self.is_over:
            return None
        if self.progress.source and FollowUp.ANSWER in self.progress.offers:
            return self.progress.source.seat
        return self.acting_seat

    @property
    def to_move(self) -> Player | None:
        return None if (seat := self.seat_to_move) is None else self.seats[seat]

    @property
    def phase_letter(self) -> str | None:
        """Which settlement phase this is, from A to E."""
        if self.phase != "settlement":
            return None
        return self.mode.phase_opening(self.round) or "E"

    @property
    def stages_dealt(self) -> tuple[Stage, ...]:
        """The stages whose buildings and settlements have come into play."""
        reached = self.round - (self.phase == "settlement")
        return ("start", *PHASES[: sum(r <= reached for r in self.mode.phase_rounds)])

    @property
    def amounts(self) -> dict[Indicator, int]:
        return {indicator: self.mode.amounts[step] for indicator, step in self.wheel.items()}

    @property
    def wonders_left(self) -> int:
        # No Wonder is ever handed back.
        return WONDERS_IN_THE_BOX - sum(player.goods[Good.WONDER] for player in self.seats)

    def hand(self, player: Player) -> list[Card]:
        """The settlements that a player may still build."""
        dealt, built = self.stages_dealt, player.land.cards.values()
        return [card for card in SETTLEMENTS if card.stage in dealt and card not in built]

    def brothers_at_hand(self, player: Player) -> int:
        return self.mode.lay_brothers - len(player.brothers)

    def has_clergy(self, player: Player) -> bool:
        return player.prior is None or self.brothers_at_hand(player) > 0

    def price(self, *, district: bool) -> int | None:
        """What the top tile of a pile costs; None if the pile is empty."""
        prices = self.mode.district_prices if district else self.mode.plot_prices
        sold = self.districts_sold if district else self.plots_sold
        return prices[sold] if sold < len(prices) else None

    def card_at(self, site: Site) -> Card:
        return self.seats[site.seat].land.cards[site.space]

    def id_at(self, site: Site) -> str:
        """The building's id as a log writes it."""
        return self.card_at(site).id_for(self.seats[site.seat].colour)

    def sites(self) -> Iterator[Site]:
        """Every building that stands on a land."""
        for seat, player in enumerate(self.seats):
            yield from (Site(seat, at) for at, c in player.land.cards.items() if c.is_building)

    def is_occupied(self, site: Site) -> bool:
        return any(site == player.prior or site in player.brothers for player in self.seats)

    def has_prior(self, site: Site) -> bool:
        return any(site == player.prior for player in self.seats)
