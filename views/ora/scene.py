"""What a drawing of Ora et Labora shows, for the terminal and for SVG alike."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from hortus.games.clauses import clauses
from hortus.games.ora.cards import Card, Terrain
from hortus.games.ora.land import Land, Space
from hortus.games.ora.position import GamePosition, Holding, OraPosition
from hortus.games.ora.puzzle import Puzzle
from hortus.games.ora.scoring import score_land
from hortus.games.ora.state import Player, State
from hortus.games.ora.wheel import indicator_name, step_labels
from hortus.languages import Phrase, noun, tr, trn
from hortus.views.ora.changes import changed_spaces, seat_that_moved
from hortus.views.wording import part_name

TERRAIN_LETTERS = (
    Phrase("W water"),
    Phrase("C coast"),
    Phrase("P plains"),
    Phrase("H hillside"),
    Phrase("M mountain"),
)
_GAMES = {
    "solo": Phrase("Solo game"),
    "two-player": Phrase("Two-player game"),
    "long two-player": Phrase("Long two-player game"),
    "short three-player": Phrase("Short three-player game"),
    "long three-player": Phrase("Long three-player game"),
    "short four-player": Phrase("Short four-player game"),
    "long four-player": Phrase("Long four-player game"),
}
_RULES = {"printed": Phrase("printed rules"), "kennerspiel": Phrase("kennerspiel rules")}
_MOMENTS = {
    "action": Phrase("Round {round}, action {action} of {actions}: player {name} to move."),
    "settlement": Phrase("Round {round}, settlement phase {phase}: player {name} to move."),
    "bonus": Phrase("Round {round}, bonus round: player {name} to move."),
}
_CHANGED = Phrase("changed")


class Clergyman(NamedTuple):
    colour: str
    is_prior: bool


@dataclass(frozen=True)
class Estate:
    """One player's land, and what else they have."""

    heading: str
    facts: tuple[str, ...]
    land: Land
    colour: str | None
    spellings: Mapping[str, str] = field(default_factory=dict)
    points: Mapping[Space, int] = field(default_factory=dict)
    """What each settlement scores."""
    clergy: Mapping[Space, list[Clergyman]] = field(default_factory=dict)
    changed: frozenset[Space] = frozenset()

    @property
    def columns(self) -> range:
        columns = [column for column, _ in self.land.terrain]
        return range(min(columns), max(columns) + 1)

    @property
    def rows(self) -> range:
        spaces = self.land.terrain
        return range(min(r for _, r in spaces), max(r + self.height((c, r)) for c, r in spaces))

    def id_of(self, card: Card) -> str:
        """With the colour letter that the file gave it."""
        written = self.spellings.get(card.id, "")
        return written if written[-1:].isdigit() else card.id_for(self.colour)

    def height(self, space: Space) -> int:
        """In rows."""
        return 2 if self.land.terrain[space] is Terrain.MOUNTAIN else 1


class WheelStep(NamedTuple):
    amount: str
    indicators: tuple[str, ...]


@dataclass(frozen=True)
class OraScene:
    setting: tuple[str, ...]
    estates: tuple[Estate, ...]
    offers: Mapping[str, tuple[Card, ...]]
    """Rows of loose cards, by their names."""
    wheel: tuple[WheelStep, ...] = ()
    mark: Phrase = _CHANGED
    """What a mark on a space means."""
    to_take: frozenset[Card] = frozenset()
    """The loose cards to mark."""


def scene_of(position: OraPosition, before: OraPosition | None) -> OraScene:
    estates = [_estate(holding) for holding in position.holdings()]
    scene = OraScene((), tuple(estates), {})
    if isinstance(position, GamePosition):
        scene = _with_game(scene, position.state())
    if before:
        marks = zip(scene.estates, changed_spaces(before, position), strict=True)
        scene = replace(scene, estates=tuple(replace(e, changed=spaces) for e, spaces in marks))
    if puzzle := position.puzzle:
        offers = {**scene.offers, tr("To add"): puzzle.cards} if puzzle.cards else scene.offers
        task = _task(puzzle, position.puzzle_player)
        scene = replace(scene, setting=(*scene.setting, task), offers=offers)
    return scene


def scene_of_advice(position: OraPosition, after: OraPosition) -> OraScene:
    """The mover's estate comes first. New cards and tiles are drawn, and nothing is taken away."""
    scene = scene_of(position, None)
    estates, built = [], set[Card]()
    for estate, later in zip(scene.estates, scene_of(after, position).estates, strict=True):
        land = Land(later.land.ground, {**estate.land.cards, **later.land.cards})
        estates.append(replace(estate, land=land, changed=later.changed))
        built |= {*later.land.cards.values()} - {*estate.land.cards.values()}
    own = estates.pop(seat_that_moved(position, after) or 0)
    estates = [own, *sorted(estates, key=lambda estate: not estate.changed)]
    return replace(
        scene, estates=tuple(estates), mark=Phrase("the advised move"), to_take=frozenset(built)
    )


def scene_of_change(before: OraPosition, after: OraPosition) -> OraScene:
    """The estates with a mark, and the mover's own, whose goods may be all that has changed."""
    mover = seat_that_moved(before, after)
    estates = enumerate(scene_of(after, before).estates)
    return OraScene((), tuple(e for seat, e in estates if e.changed or seat == mover), {})


def _estate(holding: Holding) -> Estate:
    score = score_land(holding.land, holding.goods)
    parts = ", ".join(f"{part_name(part)} {points}" for part, points in score.parts.items())
    return Estate(
        heading=trn(
            "Player {name}: {count} point ({parts})",
            "Player {name}: {count} points ({parts})",
            score.total,
            name=holding.name,
            parts=parts,
        ),
        facts=(tr("Goods: {goods}", goods=holding.goods),) if holding.goods else (),
        land=holding.land,
        colour=holding.colour,
        spellings=holding.picture.spellings,
        points={settlement.space: settlement.points for settlement in score.each_settlement},
    )


def _task(puzzle: Puzzle, player: str | None) -> str:
    freedoms = [
        tr("add any of the cards below") if puzzle.cards else None,
        tr("pay for each from the goods") if puzzle.cards and puzzle.pay else None,
        tr("lay all but the basic buildings again") if puzzle.rearrange else None,
        tr("clear forests and moors at will") if puzzle.clear else None,
        trn("add up to {count} land tile", "add up to {count} land tiles", puzzle.land)
        if puzzle.land
        else None,
    ]
    task = (
        Phrase("Puzzle for player {name}: {allowed}.") if player else Phrase("Puzzle: {allowed}.")
    )
    return task(name=player, allowed=clauses(filter(None, freedoms)) or tr("nothing may change"))


def _with_game(scene: OraScene, state: State) -> OraScene:
    estates = list(scene.estates)
    if neutral := state.neutral:
        estates.append(Estate(tr("Neutral player"), (), neutral.land, neutral.colour))
    if state.is_over:
        return OraScene(_setting(state), tuple(estates), {})
    for seat, player in enumerate(state.seats):
        facts = (*estates[seat].facts, *_at_hand(state, player))
        estates[seat] = replace(estates[seat], facts=facts, clergy=clergy_on(state, seat))
    wheel = tuple(
        WheelStep(
            amount, tuple(noun(indicator_name(i)) for i, at in state.wheel.items() if at == step)
        )
        for step, amount in enumerate(step_labels(state.mode.amounts))
    )
    offers = {tr("Display"): state.display} if state.display else {}
    return OraScene(_setting(state), tuple(estates), offers, wheel)


def _setting(state: State) -> tuple[str, ...]:
    mode = state.mode
    game = f"{_GAMES[mode.name]()}, {noun(mode.country.title())}, {_RULES[state.rules.name]()}."
    if state.to_move is None:
        return (f"{game} {tr('The game is over.')}",)
    moment = _MOMENTS[state.phase](
        round=state.round,
        action=state.done + 1,
        actions=len(state.order),
        phase=state.phase_letter,
        name=state.to_move.name,
    )
    prices = tr(
        "Prices in coins: district {district}, plot {plot}, work contract {contract}."
        " Wonders left: {wonders}.",
        district=state.price(district=True) or tr("sold out"),
        plot=state.price(district=False) or tr("sold out"),
        contract=state.contract_price,
        wonders=state.wonders_left,
    )
    return game, moment, prices


def _at_hand(state: State, player: Player) -> list[str]:
    brothers = state.brothers_at_hand(player)
    clergy = [tr("prior")] * (player.prior is None)
    clergy += [trn("{count} lay brother", "{count} lay brothers", brothers)] * (brothers > 0)
    listed = ", ".join(clergy)
    facts = [
        tr("Clergy at hand: {clergy}", clergy=listed) if clergy else tr("Clergy at hand: none")
    ]
    if player is not state.neutral and (hand := state.hand(player)):
        names = ", ".join(noun(card.name) for card in hand)
        facts.append(tr("Settlements in hand: {cards}", cards=names))
    return facts


def clergy_on(state: State, seat: int) -> dict[Space, list[Clergyman]]:
    clergy = defaultdict(list)
    for player in state.seats:
        for number, site in enumerate((player.prior, *player.brothers)):
            if site and site.seat == seat:
                clergy[site.space].append(Clergyman(player.colour, is_prior=number == 0))
    return dict(clergy)
