"""A table as far as it has been entered, and the position that follows from it."""

from dataclasses import replace
from typing import Annotated, Literal

from msgspec import Meta, Struct, field

from hortus.games.ora.cards import BUILDINGS, COLOURS, FOREST, MOOR, SETTLEMENTS, Card
from hortus.games.ora.goods import NOTHING, Country, Good, Goods
from hortus.games.ora.land import HEARTLAND, Land, Space, Tile
from hortus.games.ora.legality import tiles_added
from hortus.games.ora.modes import NEUTRAL_START, Config, Length, Mode, mode_of
from hortus.games.ora.picture import Picture
from hortus.games.ora.position import GamePosition, Holding, OraPosition, TablePosition
from hortus.games.ora.rounds import neutral_heartland, new_game
from hortus.games.ora.rules import RULES
from hortus.games.ora.state import Phase, Player, Progress, Site, State
from hortus.games.ora.wheel import FIRST_INDICATORS, LAST_STEP, Indicator
from hortus.puzzles.ora.defaults import defaults_of
from hortus.web.ora.entry import Count, Seat
from hortus.web.ora.faces import COLOUR_NAMES, icon_of

Stage = Literal["new", "under way", "finished"]
Page = Literal["game", "lands", "wheel"]
MOST_ROUNDS = 60
"""For two players, whose game has no fixed end."""
GONE = LAST_STEP + 1
"""The step of an indicator that has left a solo game's wheel."""


class Estate(Struct, kw_only=True):
    colour: Literal["R", "G", "B", "W"]
    name: Annotated[str, Meta(max_length=200)] = ""
    tiles: Annotated[list[Tile], Meta(max_length=40)] = field(default_factory=list)
    cards: list[tuple[Space, str]] | None = None
    """None while the land is as the game begins."""
    goods: dict[str, Count] = field(default_factory=dict)
    """By code."""
    prior: Site | None = None
    brothers: list[Space] = field(default_factory=list)


def _estates() -> list[Estate]:
    return [Estate(colour=colour) for colour in ("R", "G", "B", "W")]


class Draft(Struct, kw_only=True):
    stage: Stage = "new"
    players: Annotated[int, Meta(ge=1, le=4)] = 2
    country: Country = "france"
    length: Length = "short"
    rules: str = "printed"
    title: str | None = None
    round: Annotated[int, Meta(ge=1, le=999)] = 1
    last_round: int | None = None
    settling: bool = False
    done: Count = 0
    acted: bool = False
    bought: bool = False
    wheel: dict[str, Annotated[int, Meta(ge=0, le=GONE)]] = field(default_factory=dict)
    estates: Annotated[list[Estate], Meta(min_length=4, max_length=4)] = field(
        default_factory=_estates
    )
    """All four, so that nothing is lost when the number of players changes."""
    neutral: Estate = field(default_factory=lambda: Estate(colour="W"))
    unsold: tuple[int, int] = (0, 0)
    """Districts and plots that lie on lands and never left their piles."""
    left_out: list[str] = field(default_factory=list)
    """Dealt buildings that are on no land, and not in the display either."""

    page: Page = "game"
    seat: Seat = 0
    space: Space | None = None
    tile: Tile | None = None
    is_adding: bool = False

    @property
    def mode(self) -> Mode:
        return mode_of(Config(self.players, self.country, self.length), RULES.read(self.rules))

    @property
    def seated(self) -> list[Estate]:
        """The players, and then a solo game's neutral one if it matters."""
        has_neutral = self.mode.is_solo and self.stage != "finished"
        return self.estates[: self.players] + [self.neutral] * has_neutral

    @property
    def names(self) -> list[str]:
        return [
            own.name.strip() or COLOUR_NAMES[own.colour]() for own in self.seated[: self.players]
        ]

    @property
    def phases(self) -> list[Phase]:
        """Those of this round: its actions, and then any settlement phase."""
        mode = self.mode
        is_last = self.round == mode.last_round
        has_phase = mode.phase_opening(self.round) or (is_last and mode.phase_e)
        phases: list[Phase] = ["bonus" if is_last and mode.bonus_round else "action", "settlement"]
        return phases[: 2 if has_phase else 1]

    @property
    def indicators(self) -> list[Indicator]:
        entered = (good for good, (when, _) in self.mode.entries.items() if when <= self.round)
        return [*FIRST_INDICATORS, *entered]

    @property
    def last_step(self) -> int:
        return GONE if self.mode.indicators_drop_off and self.round > LAST_STEP else LAST_STEP

    def step_of(self, indicator: Indicator) -> int:
        return min(self.wheel.get(icon_of(indicator), 1), self.last_step)

    def land(self, estate: Estate) -> Land:
        mode = self.mode
        start = neutral_heartland(mode) if estate is self.neutral else mode.heartland
        land = start.with_tiles(estate.tiles)
        if estate.cards is None:
            return land
        known = {**mode.rules.cards, FOREST.id: FOREST, MOOR.id: MOOR}
        laid = {at: known[id_] for at, id_ in estate.cards if id_ in known and at in land.terrain}
        return Land(land.ground, laid)

    def cards_in_play(self, estate: Estate) -> list[Card]:
        """The buildings and settlements that may lie on this land by now."""
        mode, cards = self.mode, self.mode.rules.cards
        if self.stage == "finished":
            every = (*BUILDINGS, *SETTLEMENTS)
            return [cards[card.id] for card in every if card.country in (None, self.country)]
        own = [cards[NEUTRAL_START]] if estate is self.neutral else SETTLEMENTS
        dealt = self.state().stages_dealt
        return [card for card in (*mode.buildings, *own) if card.stage in dealt]

    def state(self) -> State:
        """The display, the piles and the price of a contract follow from the lands."""
        mode, colours = self.mode, self._colours()
        state = new_game(mode, colours)
        for player, name in zip(state.players, self.names, strict=True):
            player.name = name
        if self.stage == "new":
            return state
        state.seats = [
            self._player(seat, own) for seat, own in enumerate(state.seats[: len(self.seated)])
        ]
        state.round, state.last_round = self.round, mode.last_round or self.last_round
        state.phase = self.phases[-1 if self.settling else 0]
        state.done, state.bought = min(self.done, len(state.order) - 1), self.bought
        is_settling = state.phase == "settlement"
        state.progress = Progress(
            acted=self.acted and not is_settling, settled=self.acted and is_settling
        )
        steps = {indicator: self.step_of(indicator) for indicator in self.indicators}
        state.wheel = {indicator: step for indicator, step in steps.items() if step != GONE}
        display, districts, plots, state.contract_price = defaults_of(state)
        state.display = tuple(card for card in display if card.id not in self.left_out)
        state.districts_sold = max(0, districts - self.unsold[0])
        state.plots_sold = max(0, plots - self.unsold[1])
        return state

    def position(self) -> OraPosition:
        rules = self.mode.rules
        if self.stage != "finished":
            return GamePosition(typed=self.state(), rules=rules, title=self.title)
        players = tuple(
            Holding(name, Picture(self.land(estate)), self._goods(estate))
            for name, estate in zip(self.names, self.seated, strict=True)
        )
        return TablePosition(players=players, rules=rules, title=self.title)

    def _colours(self) -> list[str]:
        own: list[str] = [estate.colour for estate in self.estates[: self.players]]
        return [*own, *(c for c in (self.neutral.colour, *COLOURS) if c not in own)]

    def _goods(self, estate: Estate) -> Goods:
        in_play = (good for good in Good if good.country in (None, self.country))
        return Goods.of({good: estate.goods.get(good.code, 0) for good in in_play})

    def _player(self, seat: int, start: Player) -> Player:
        """Clergy whose building has gone are back at hand."""
        estate, lands = self.seated[seat], [*map(self.land, self.seated)]

        def stands(site: Site) -> bool:
            card = 0 <= site.seat < len(lands) and lands[site.seat].cards.get(site.space)
            return bool(card and card.is_building)

        brothers = sorted(filter(stands, (Site(seat, space) for space in estate.brothers)))
        return replace(
            start,
            land=lands[seat],
            goods=NOTHING if estate is self.neutral else self._goods(estate),
            prior=estate.prior if estate.prior and stands(estate.prior) else None,
            brothers=tuple(brothers[: self.mode.lay_brothers]),
        )


def cards_of(land: Land) -> list[tuple[Space, str]]:
    return [(space, card.id) for space, card in land.cards.items()]


def draft_of(position: OraPosition) -> Draft:
    holdings = position.holdings()
    draft = Draft(stage="finished", players=len(holdings), rules=position.rules.name, page="lands")
    draft.title = position.title
    countries = [
        *(card.country for own in holdings for card in own.land.cards.values()),
        *(good.country for own in holdings for good, _ in own.goods.items()),
    ]
    draft.country = next(filter(None, countries), draft.country)
    colours = [own.colour for own in holdings if own.colour]
    draft.estates.sort(key=lambda own: [*colours, *COLOURS].index(own.colour))
    for estate, holding in zip(draft.estates, holdings, strict=False):
        estate.name, estate.goods = holding.name, holding.goods.by_code()
        estate.tiles = tiles_added(HEARTLAND, holding.land, district_by_coast=True)
        estate.cards = cards_of(holding.land)
    if isinstance(position, GamePosition) and not position.is_finished:
        _take_game(draft, position.state())
    return draft


def _take_game(draft: Draft, state: State) -> None:
    draft.stage, draft.country, draft.length = "under way", state.mode.country, state.mode.length
    draft.round, draft.done, draft.bought = state.round, state.done, state.bought
    draft.last_round = None if state.mode.last_round else state.last_round
    draft.settling = state.phase == "settlement"
    draft.acted = state.progress.settled if draft.settling else state.progress.acted
    draft.wheel = {icon_of(one): state.wheel.get(one, GONE) for one in draft.indicators}
    defaults = defaults_of(state)
    draft.left_out = [card.id for card in defaults.display if card not in state.display]
    draft.unsold = (
        defaults.districts_sold - state.districts_sold,
        defaults.plots_sold - state.plots_sold,
    )
    if state.neutral:
        draft.neutral = next(own for own in _estates() if own.colour == state.neutral.colour)
        draft.neutral.cards = cards_of(state.neutral.land)
    for estate, player in zip(draft.seated, state.seats, strict=True):
        estate.prior, estate.brothers = player.prior, [site.space for site in player.brothers]
