"""The forms that set a table up: the game, each land with its goods, and the wheel."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import hortus
from hortus.games.catalogue import names_of
from hortus.games.errors import HortusError
from hortus.games.ora.cards import FOREST, MOOR, Card
from hortus.games.ora.goods import ALL_GOODS, Good
from hortus.games.ora.land import Space
from hortus.games.ora.legality import cut_off_cloister
from hortus.games.ora.position import OraPosition
from hortus.games.ora.scoring import score_land
from hortus.games.ora.state import Site
from hortus.games.ora.wheel import step_labels
from hortus.games.words import fold
from hortus.languages import noun, tr
from hortus.solver.questions import check_rules
from hortus.views.ora.scene import clergy_on
from hortus.web.game import Entry, Setup, typed
from hortus.web.ora.controls import SIDE_NAMES, Act, Choice, Dock, Option, choose_tile
from hortus.web.ora.draft import GONE, MOST_ROUNDS, Draft, Estate
from hortus.web.ora.editing import (
    Rank,
    Tap,
    estate_in_view,
    removable_tile,
    setting,
    tapped,
    tiles_to_add,
)
from hortus.web.ora.faces import COLOUR_NAMES, Face, capitalised, face, icon_of, name_of
from hortus.web.ora.lands import Canvas, Grid, grid
from hortus.web.ora.prose import without_codes
from hortus.web.ora.scene import SeatTab, supplies


@dataclass(frozen=True)
class Candidate:
    face: Face
    names: str
    """In every language, for the search."""
    tap: Tap


@dataclass(frozen=True)
class Picker:
    """What may lie on the chosen space."""

    title: str
    clergy: Choice | None
    acts: Sequence[Act]
    cards: Sequence[Candidate]


@dataclass(frozen=True)
class Counter:
    good: Good
    icon: str
    name: str
    count: int


@dataclass(frozen=True)
class LandPage:
    seats: Sequence[SeatTab]
    land: Grid
    adding: Act | None
    dock: Dock | None
    picker: Picker | None
    goods: Sequence[Counter]


@dataclass(frozen=True)
class SetupScene:
    pages: Sequence[Option]
    stage: Choice
    game: Sequence[Choice]
    colours: Sequence[Choice]
    """By seat. Each is labelled with the player's name."""
    moment: Sequence[Choice]
    lands: LandPage | None
    wheel: Sequence[tuple[str, Choice]]
    follows: Sequence[str]
    problem: str | None


def set_up(keys: Entry, tap: Entry | None) -> Setup[OraPosition]:
    draft = tapped(typed(keys, Draft), typed(tap or {}, Tap))
    pages = {"game": tr("Game"), "lands": tr("Lands"), "wheel": tr("Wheel")}
    pages = dict([*pages.items()][: {"new": 1, "finished": 2, "under way": 3}[draft.stage]])
    draft.page = draft.page if draft.page in pages else "game"
    position, problem = _checked(draft)
    stages = {"new": tr("A new game"), "under way": tr("In progress"), "finished": tr("Finished")}
    is_under_way = draft.stage == "under way"
    scene = SetupScene(
        pages=_choice(draft, "", "page", pages).options,
        stage=_choice(draft, tr("The table"), "stage", stages),
        game=[*_game(draft)],
        colours=[_colours(draft, seat, name) for seat, name in enumerate(draft.names)],
        moment=[*_moment(draft)] if is_under_way else [],
        lands=_land_page(draft) if draft.page == "lands" else None,
        wheel=[*_wheel(draft)] if draft.page == "wheel" else [],
        follows=[*_follows(draft)] if draft.page == "wheel" else [],
        problem=problem,
    )
    return Setup(draft, scene, draft.names, position)


def _checked(draft: Draft) -> tuple[OraPosition | None, str | None]:
    """It is read back as a file, which is how it will be kept."""
    if len(set(map(fold, draft.names))) < draft.players:
        return None, tr("Give each player a name of their own.")
    for name, estate in zip(draft.names, draft.seated, strict=False):
        if draft.stage != "new" and cut_off_cloister(draft.land(estate)):
            return None, tr(
                "The cloister buildings of {name} must all touch one another.", name=name
            )
    try:
        position = hortus.loads(hortus.dumps(draft.position()))
        check_rules(position)
    except HortusError as error:
        return None, capitalised(without_codes(str(error)))
    assert isinstance(position, OraPosition)
    return position, None


def _choice(draft: Draft, label: str, key: str, names: Mapping[Any, str]) -> Choice:
    now = getattr(draft, key)
    return Choice(label, [Option(n, setting(**{key: own}), own == now) for own, n in names.items()])


def _game(draft: Draft) -> Iterator[Choice]:
    yield _choice(draft, tr("Players"), "players", {count: str(count) for count in range(1, 5)})
    countries = {"france": str(noun("France")), "ireland": str(noun("Ireland"))}
    yield _choice(draft, tr("Country"), "country", countries)
    if draft.players > 1 and draft.stage != "finished":
        yield _choice(
            draft, tr("Length"), "length", {"short": tr("Short game"), "long": tr("Long game")}
        )
    rules = {"printed": tr("As printed"), "kennerspiel": "Kennerspiel"}
    yield _choice(draft, tr("Rules"), "rules", rules)


def _colours(draft: Draft, seat: int, name: str) -> Choice:
    own = draft.estates[seat].colour
    options = [
        Option(words(), {"colour": (seat, colour)}, colour == own)
        for colour, words in COLOUR_NAMES.items()
    ]
    return Choice(name, options)


def _moment(draft: Draft) -> Iterator[Choice]:
    state, rounds = draft.state(), range(1, (draft.mode.last_round or MOST_ROUNDS) + 1)
    yield _choice(draft, tr("Round"), "round", {number: str(number) for number in rounds})
    if len(draft.phases) > 1:
        yield _choice(
            draft, tr("Phase"), "settling", {False: tr("Actions"), True: tr("Settlement phase")}
        )
    movers = [draft.names[(state.start_seat + own) % draft.players] for own in state.order]
    if len(movers) > 1:
        turns = [
            Option(f"{number + 1}. {name}", setting(done=number), number == state.done)
            for number, name in enumerate(movers)
        ]
        yield Choice(tr("Whose turn"), turns)
    yes_or_no = {False: tr("Not yet"), True: tr("Done")}
    yield _choice(draft, tr("Their action"), "acted", yes_or_no)
    yield _choice(draft, tr("Buying land"), "bought", yes_or_no)


def _land_page(draft: Draft) -> LandPage:
    estate, position = estate_in_view(draft), draft.position()
    land, is_neutral = draft.land(estate), estate is draft.neutral
    state = draft.state() if draft.stage == "under way" else None
    canvas = Canvas(land, clergy_on(state, draft.seat) if state else {}, lit=cut_off_cloister(land))
    tiles, dock = tiles_to_add(draft, estate), None
    if draft.is_adding and tiles:
        dock = Dock(tr("Choose the land, and where it goes."), close=setting(is_adding=False))
        tile = choose_tile(dock, tiles, draft.tile, lambda own: setting(tile=own))
        dock.acts.append(Act(tr("Confirm"), Tap(add=tile), look="primary"))
        canvas.show_tile(tile)
    else:
        canvas.acts = {space: Act(entry=setting(space=space)) for space in land.terrain}
    holders = state.seats if state else getattr(position, "players", ())
    seats = [
        SeatTab(tr("Neutral"), holder.colour, None)
        if own is draft.neutral
        else SeatTab(holder.name, own.colour, score_land(holder.land, holder.goods).total)
        for own, holder in zip(draft.seated, holders, strict=True)
    ]
    is_chosen = draft.space is not None and draft.space in land.terrain
    return LandPage(
        seats=seats,
        land=grid(canvas),
        adding=Act(tr("Add a district or a plot"), setting(is_adding=True)) if tiles else None,
        dock=dock,
        picker=_picker(draft, estate, draft.space) if is_chosen and draft.space else None,
        goods=[] if is_neutral else [*_counters(draft, estate)],
    )


def _counters(draft: Draft, estate: Estate) -> Iterator[Counter]:
    """At the end, only what scores."""
    for good in ALL_GOODS:
        count = estate.goods.get(good.code, 0)
        matters = draft.stage != "finished" or good.points or good.money or count
        if matters and good.country in (None, draft.country):
            yield Counter(good, icon_of(good), name_of(good), count)


def _picker(draft: Draft, estate: Estate, space: Space) -> Picker:
    land, is_neutral = draft.land(estate), estate is draft.neutral
    terrain, lying = land.terrain[space], land.cards.get(space)
    is_fixed = bool(lying and lying.is_basic and not is_neutral)
    acts = [Act(tr("Empty"), Tap(card=""))] * bool(lying and not is_fixed)
    acts += (
        Act(name_of(card), Tap(card=card.id))
        for card in (FOREST, MOOR)
        if card != lying and card in _landscape(draft, estate, space)
    )
    if tile := removable_tile(draft, estate, space):
        words = tr("Remove: {tile}", tile=SIDE_NAMES[tile.side]())
        acts.append(Act(words, Tap(remove=tile), look="quiet"))
    free = [] if is_fixed else _free_cards(draft, estate)
    fitting = {card.name: card for card in free[::-1] if is_neutral or terrain in card.terrains}
    cards = [Candidate(face(card), _names(card), Tap(card=card.id)) for card in fitting.values()]
    has_clergy = lying and lying.is_building and draft.stage == "under way"
    return Picker(
        title=name_of(lying) if lying else capitalised(noun(str(terrain))),
        clergy=_clergy(draft, estate, space) if has_clergy else None,
        acts=acts,
        cards=sorted(cards, key=lambda candidate: fold(candidate.face.name)),
    )


def _landscape(draft: Draft, estate: Estate, space: Space) -> list[Card]:
    """The forest or moor that the space began with, if any."""
    start = draft.mode.heartland.with_tiles(estate.tiles)
    return [start.cards[space]] if space in start.cards and estate is not draft.neutral else []


def _free_cards(draft: Draft, estate: Estate) -> list[Card]:
    built = {card for own in draft.seated for card in draft.land(own).cards.values()}
    own = set(draft.land(estate).cards.values())
    return [c for c in draft.cards_in_play(estate) if c not in (own if c.is_personal else built)]


def _names(card: Card) -> str:
    names = names_of(card.name)
    return " ".join(filter(None, (names.en, names.fr)))


def _clergy(draft: Draft, estate: Estate, space: Space) -> Choice:
    is_prior = estate.prior == Site(draft.seat, space)
    now = "prior" if is_prior else "brother" if space in estate.brothers else "nobody"
    ranks: dict[Rank, str] = {
        "nobody": tr("Nobody"),
        "brother": tr("Lay brother"),
        "prior": tr("Prior"),
    }
    options = [Option(words, Tap(rank=rank), rank == now) for rank, words in ranks.items()]
    return Choice(tr("Who stands here"), options)


def _wheel(draft: Draft) -> Iterator[tuple[str, Choice]]:
    labels = dict(enumerate(step_labels(draft.mode.amounts)))
    if draft.last_step == GONE:
        labels[GONE] = tr("Off the wheel")
    for indicator in draft.indicators:
        icon, now = icon_of(indicator), draft.step_of(indicator)
        options = [
            Option(label, Tap(step=(icon, step)), step == now) for step, label in labels.items()
        ]
        yield icon, Choice(name_of(indicator), options)


def _follows(draft: Draft) -> Iterator[str]:
    state = draft.state()
    cards = ", ".join(map(name_of, state.display)) or tr("nothing")
    yield tr("So the display holds: {cards}.", cards=cards)
    yield from supplies(state)
