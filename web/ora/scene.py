"""All that the page draws of a table: the seats, one land, the supplies, and the controls."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from hortus.games.errors import HortusError
from hortus.games.ora.cards import COLOURS, Card
from hortus.games.ora.land import Space
from hortus.games.ora.position import GamePosition, OraPosition
from hortus.games.ora.scoring import score_land
from hortus.games.ora.state import Player, Site, State
from hortus.languages import tr
from hortus.views.ora.changes import changed_spaces
from hortus.views.ora.scene import Clergyman, clergy_on
from hortus.web.game import Moment
from hortus.web.ora import sheet
from hortus.web.ora.acting import Acting
from hortus.web.ora.controls import Act, Dock
from hortus.web.ora.entry import Entry
from hortus.web.ora.faces import Amount, Face, amounts, card_info, face, icon_of, name_of
from hortus.web.ora.lands import Canvas, Grid, grid
from hortus.web.ora.moves import moments


@dataclass(frozen=True)
class SeatTab:
    name: str
    colour: str
    total: int | None
    is_moving: bool = False
    is_wanted: bool = False
    """The action under way goes on at this land."""
    clergy: Sequence[Clergyman] = ()
    """Those at hand."""


@dataclass(frozen=True)
class Loose:
    """A card that lies on no land."""

    id: str
    face: Face
    act: Act
    is_playable: bool
    is_chosen: bool


@dataclass(frozen=True)
class Shelf:
    title: str
    cards: Sequence[Loose]
    is_due: bool = False
    """The move is most likely one of these, so they come before the wheel."""


@dataclass(frozen=True)
class Scene:
    seats: Sequence[SeatTab]
    seat: int
    land: Grid
    goods: Sequence[Amount]
    dock: Dock
    moment: str = ""
    wheel: Sequence[Amount] = ()
    shelves: Sequence[Shelf] = ()
    facts: Sequence[str] = ()
    latest: Sequence[Moment] = ()
    is_over: bool = False
    solo_key: str | None = None
    """Tells whether a solo game is still on its plan."""
    is_under_way: bool = False


def scene(position: OraPosition, before: OraPosition | None, entry: Entry) -> Scene:
    changed: Sequence[frozenset[Space]] = ()
    if isinstance(before, OraPosition):
        with suppress(HortusError):  # Another device may have taken the game a different way.
            changed = changed_spaces(before, position)
    if isinstance(position, GamePosition) and not position.is_finished:
        return _game(position, entry, changed)
    return _finished(position, entry, changed)


def key_of(state: State) -> str:
    return str(hash((state.key(), tuple(state.seats[0].land.terrain))))


def moment_of(state: State) -> str:
    if state.phase == "settlement":
        return tr(
            "Round {round}, settlement phase {phase}", round=state.round, phase=state.phase_letter
        )
    if state.phase == "bonus":
        return tr("Bonus round")
    values = {"round": state.round, "action": state.done + 1, "actions": len(state.order)}
    if state.last_round is None:
        return tr("Round {round}, action {action} of {actions}", **values)
    return tr(
        "Round {round} of {last}, action {action} of {actions}", last=state.last_round, **values
    )


def _game(position: GamePosition, entry: Entry, changed: Sequence[frozenset[Space]]) -> Scene:
    state = position.state()
    acting = Acting(state, entry)
    seat, entry, player = acting.seat, acting.entry, state.seats[acting.seat]
    canvas = Canvas(player.land, clergy_on(state, seat))
    _decorate(canvas, position, seat, entry, changed)
    if not (entry.lit or entry.ghosts or entry.tiles or entry.site or entry.card or entry.doing):
        canvas.open = {space for space in player.land.cards if acting.is_open(Site(seat, space))}
    dock = acting.offer(canvas)
    _explain_settlement(dock, canvas, entry)

    def shelf(title: str, cards: Sequence[Card], is_movers: bool) -> Shelf:
        loose = [
            Loose(
                id=card.id,
                face=face(card),
                act=Act(entry=Entry(seat=seat, card=None if card == acting.card else card.id)),
                is_playable=is_movers and acting.is_playable(card),
                is_chosen=card == acting.card,
            )
            for card in cards
        ]
        is_due = any(own.is_playable and own.face.kind == "settlement" for own in loose)
        return Shelf(title, loose, is_due)

    hand = [] if player is state.neutral else state.hand(player)
    shelves = [
        shelf(tr("Display"), state.display, True),
        shelf(tr("Settlements in hand"), hand, seat == state.acting_seat),
    ]
    return Scene(
        seats=[_tab(acting, number, own) for number, own in enumerate(state.seats)],
        seat=seat,
        land=grid(canvas),
        goods=amounts(player.goods),
        dock=dock,
        moment=moment_of(state),
        wheel=[
            Amount(icon_of(indicator), str(amount), f"{name_of(indicator)} {amount}")
            for indicator, amount in state.amounts.items()
        ],
        shelves=[one for one in shelves if one.cards],
        facts=supplies(state),
        latest=moments(position, last=state.mode.players + 1)[::-1],
        solo_key=key_of(state) if state.mode.is_solo else None,
        is_under_way=state.progress.acted or state.progress.settled,
    )


def _finished(position: OraPosition, entry: Entry, changed: Sequence[frozenset[Space]]) -> Scene:
    holdings = position.holdings()
    seat = (entry.site.seat if entry.site else entry.seat or 0) % len(holdings)
    canvas, dock = Canvas(holdings[seat].land), Dock()
    _decorate(canvas, position, seat, entry, changed)
    if card := entry.site and canvas.land.cards.get(entry.site.space):
        dock = Dock(card=card_info(card, position.rules), close=Entry(seat=seat))
        _explain_settlement(dock, canvas, entry)
    return Scene(
        seats=[
            SeatTab(own.name, own.colour or colour, score_land(own.land, own.goods).total)
            for own, colour in zip(holdings, COLOURS, strict=False)
        ],
        seat=seat,
        land=grid(canvas),
        goods=amounts(holdings[seat].goods),
        dock=dock,
        is_over=True,
    )


def _decorate(
    canvas: Canvas,
    position: OraPosition,
    seat: int,
    entry: Entry,
    changed: Sequence[frozenset[Space]],
) -> None:
    """Every card can be tapped, and the entry may light some or show a move."""
    for space in canvas.land.cards:
        site = Site(seat, space)
        canvas.acts[space] = Act(entry=Entry(seat=seat, site=None if site == entry.site else site))
    canvas.changed = set(changed[seat]) if seat < len(changed) else set()
    canvas.lit = {site.space for site in (*entry.lit, entry.site) if site and site.seat == seat}
    for owner, tile in entry.tiles:
        if owner == seat:
            canvas.show_tile(tile)
    for site, card in entry.ghosts:
        if site.seat == seat and card in position.rules.cards:
            canvas.show_card(position.rules.cards[card], site.space)


def _explain_settlement(dock: Dock, canvas: Canvas, entry: Entry) -> None:
    """The one that was tapped, or that is about to be built."""
    space = entry.site.space if entry.site else entry.space
    for settlement in score_land(canvas.land).each_settlement:
        if settlement.space == space and dock.card:
            canvas.lit.update(sheet.counted_by(canvas.land, settlement.space))
            dock.notes.insert(0, sheet.working(settlement))


def _tab(acting: Acting, seat: int, player: Player) -> SeatTab:
    state = acting.state
    ranks = [True] * (player.prior is None) + [False] * state.brothers_at_hand(player)
    is_neutral, is_begun = player is state.neutral, state.progress.offers or state.progress.fresh
    sites = (Site(seat, space) for space in player.land.cards)
    return SeatTab(
        name=tr("Neutral") if is_neutral else player.name,
        colour=player.colour,
        total=None if is_neutral else player.score.total,
        is_moving=seat == state.seat_to_move,
        is_wanted=bool(is_begun) and seat != acting.seat and any(map(acting.is_open, sites)),
        clergy=[Clergyman(player.colour, is_prior) for is_prior in ranks],
    )


def supplies(state: State) -> list[str]:
    district, plot = (state.price(district=kind) or tr("sold out") for kind in (True, False))
    facts = [
        tr(
            "Prices in coins: district {district}, plot {plot}, work contract {contract}.",
            district=district,
            plot=plot,
            contract=state.contract_price,
        ),
        tr("Wonders left: {count}.", count=state.wonders_left),
    ]
    for round_ in [one for one in state.mode.phase_rounds if one > state.round][:1]:
        facts.append(tr("The next settlement phase opens round {round}.", round=round_))
    return facts
