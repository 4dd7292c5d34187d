"""Reading a game in progress, as it is typed at a table."""

from collections.abc import Sequence

from hortus.games.errors import InputError
from hortus.games.ora.cards import CARD_WORDS, CLAY_MOUND, COLOURS, TWINS, Card
from hortus.games.ora.goods import GOOD_NAMES, NOTHING
from hortus.games.ora.modes import Config, Mode, mode_of
from hortus.games.ora.notation import COLOUR_WORDS
from hortus.games.ora.picture import (
    Picture,
    free_twin,
    means_either_twin,
    read_card,
    tell_twins_apart,
)
from hortus.games.ora.position import GamePosition
from hortus.games.ora.rounds import neutral_heartland
from hortus.games.ora.rules import Rules
from hortus.games.ora.state import NEUTRAL_SEAT, FollowUp, Player, Progress, Site, State
from hortus.games.ora.underway import check_underway
from hortus.games.ora.wheel import (
    FIRST_INDICATORS,
    JOKER,
    LAST_STEP,
    Indicator,
    Wheel,
    indicator_name,
    step_labels,
)
from hortus.games.position import Claim
from hortus.games.words import Vocabulary, fold, quote, reading, tidy
from hortus.languages import noun, one_of, tr
from hortus.puzzles.game import Words
from hortus.puzzles.ora.defaults import defaults_of
from hortus.puzzles.ora.schema import Neutral, OraFile, Seat, Underway
from hortus.puzzles.ora.seats import claims_of, goods_of, listed, picture_of, player_named
from hortus.puzzles.seats import names_of

_FOLLOW_UPS = Vocabulary("follow-up", {follow_up.value: follow_up for follow_up in FollowUp})


def read_typed(file: OraFile, seats: Sequence[Seat], rules: Rules) -> GamePosition:
    mode = _mode(file, len(seats), rules)
    state = State(mode, [], {}, (), round=file.round or 1)
    pictures, claims = _seat_players(state, file, seats)
    _set_phase(state, file)
    with reading("display"):
        shown = None if file.display is None else _display(state, file.display)
    defaults = defaults_of(state)
    state.display = defaults.display if shown is None else shown
    state.districts_sold = _given_or(file.districts_sold, defaults.districts_sold)
    state.plots_sold = _given_or(file.plots_sold, defaults.plots_sold)
    state.contract_price = _given_or(file.contract_price, defaults.contract_price)
    state.bought = bool(file.bought)
    with reading("wheel"):
        state.wheel = _wheel(state, file.wheel or {})
    _set_turn(state, file)
    with reading("underway"):
        state.progress = _progress(state, file.underway or Underway())
        check_underway(state)
    return GamePosition(typed=state, pictures=pictures, rules=rules, claims=claims)


def _given_or(given: int | None, default: int) -> int:
    return default if given is None else given


def _mode(file: OraFile, players: int, rules: Rules) -> Mode:
    if file.country is None:
        raise InputError(tr('a game in progress needs country = "france" or "ireland"'))
    if file.length is None and players > 1:
        raise InputError(tr('a game in progress needs length = "short" or "long"'))
    if file.neutral and players > 1:
        raise InputError(tr("only a solo game has a neutral player"), "neutral")
    return mode_of(Config(players, file.country, file.length or "long"), rules)


def _seat_players(
    state: State, file: OraFile, seats: Sequence[Seat]
) -> tuple[tuple[Picture, ...], dict[str, Claim]]:
    """Fill the state's seats, and return the players' pictures and claims."""
    written = [seat.name for seat in seats]
    pictures, goods = [], []
    for seat, name in zip(seats, names_of(written), strict=True):
        with reading(tr("player {name}", name=name)):
            pictures.append(picture_of(seat.board, seat.origin, state.rules.cards))
            pictures[-1].check_sure()
            goods.append(goods_of(seat))
    sections: list[Neutral] = [*seats]
    if state.mode.is_solo:
        sections.append(file.neutral or Neutral())
        with reading("neutral"):
            pictures.append(_neutral_picture(state, sections[-1].board))
    pictures, colours = tell_twins_apart(pictures), _colours(sections, pictures)
    names = names_of(written, colours)
    lands = (picture.land for picture in pictures)
    state.seats = list(map(Player, colours, [*names, colours[-1]], lands, [*goods, NOTHING]))

    order = _seat_order(state, file.start)
    state.seats = [state.seats[listed_at] for listed_at in order]
    for seat_number, listed_at in enumerate(order):
        with reading(tr("player {name}", name=state.seats[seat_number].name)):
            _place_clergy(state, seat_number, sections[listed_at])
    return tuple(pictures[listed_at] for listed_at in order[: len(seats)]), claims_of(seats, names)


def _neutral_picture(state: State, board: Words | None) -> Picture:
    start = neutral_heartland(state.mode)
    if board is None:
        if state.round > state.mode.phase_rounds[0]:
            raise InputError(tr("after phase A, a solo game needs the neutral `board`"))
        return Picture(start)
    picture = picture_of(board, (0, 0), state.rules.cards)
    cards = picture.land.cards.values()
    if picture.land.terrain != start.terrain or not all(card.is_building for card in cards):
        raise InputError(
            tr("this must be a heartland, P P P P H over P P P P P, with only buildings")
        )
    return picture


def _colours(sections: Sequence[Neutral], pictures: Sequence[Picture]) -> list[str]:
    """Each seat's colour: as given, else by its name or its Clay Mound's id, else a free one."""
    with reading("colour"):
        colours = [section.colour and COLOUR_WORDS.read(section.colour) for section in sections]
        for colour in COLOURS:
            if colours.count(colour) > 1:
                raise InputError(tr("two players have the colour {colour}", colour=colour))
    by_name = [COLOUR_WORDS.get(s.name or "") if isinstance(s, Seat) else None for s in sections]
    by_id = [CARD_WORDS.read(p.spellings.get(CLAY_MOUND.id, CLAY_MOUND.id))[1] for p in pictures]
    any_free = [(seat, colour) for seat in range(len(sections)) for colour in COLOURS]
    for seat, hint in [*enumerate(by_name), *enumerate(by_id), *any_free]:
        if not colours[seat] and hint not in colours:
            colours[seat] = hint
    return [str(colour) for colour in colours]


def _seat_order(state: State, start: str | None) -> list[int]:
    """The listed players, turned round the table so that the first of them began the game."""
    with reading("start"):
        shift = 0 if start is None else _player(state, start) - state.start_seat
    if state.mode.is_solo:
        return [0, NEUTRAL_SEAT]
    return [(seat + shift) % len(state.seats) for seat in range(len(state.seats))]


def _player(state: State, word: str) -> int:
    return player_named(word, [p.name for p in state.players], [p.colour for p in state.players])


def _place_clergy(state: State, seat: int, section: Neutral) -> None:
    player = state.seats[seat]
    with reading("brothers"):
        for word in listed(section.brothers):
            player.place(_site(state, word, seat, anywhere=False), prior=False)
    with reading("prior"):
        if section.prior and fold(section.prior):
            roams = state.mode.bonus_round and state.round == state.mode.last_round
            player.prior = _site(state, section.prior, seat, anywhere=roams)


def _site(state: State, word: str, seat: int, *, anywhere: bool) -> Site:
    """Where a building stands: on the land of that seat, or with `anywhere` on another."""
    card, written = read_card(word)
    ids = (card.id, TWINS[card.id]) if means_either_twin(card, written) else (card.id,)
    colour = CARD_WORDS.read(word)[1] if anywhere else None
    sites = [
        site
        for site in state.sites()
        if state.card_at(site).id in ids
        and (anywhere or site.seat == seat)
        and colour in (None, state.seats[site.seat].colour)
    ]
    if not sites:
        if anywhere:
            raise InputError(tr("{word} is not a building on any land", word=quote(word)))
        raise InputError(tr("{word} is not a building on this land", word=quote(word)))
    return min(sites, key=lambda site: (site.seat != seat, state.is_occupied(site)))


def _set_phase(state: State, file: OraFile) -> None:
    mode = state.mode
    if file.last_round and mode.last_round:
        raise InputError(
            tr(
                "a {title} always has {last_round} rounds",
                title=mode.title,
                last_round=mode.last_round,
            ),
            "last_round",
        )
    state.last_round = mode.last_round or file.last_round
    if state.last_round and state.round > state.last_round:
        raise InputError(
            tr("this game ends with round {last_round}", last_round=state.last_round), "round"
        )
    is_last = state.round == state.last_round
    phases = ["bonus" if is_last and mode.bonus_round else "action"]
    phases += ["settlement"] * bool(mode.phase_opening(state.round) or (is_last and mode.phase_e))
    phases += ["over"] * (is_last or state.last_round is None)
    if file.phase not in (None, *phases):
        raise InputError(
            tr("in round {round} this is {phases}", round=state.round, phases=one_of(phases)),
            "phase",
        )
    state.phase = file.phase or ("bonus" if "bonus" in phases else "action")


def _display(state: State, words: Words) -> tuple[Card, ...]:
    read = [read_card(word, state.rules.cards) for word in listed(words)]
    taken = {state.card_at(site).id for site in state.sites()}
    taken |= {card.id for card, word in read if not means_either_twin(card, word)}
    cards = [free_twin(c, taken) if means_either_twin(c, word) else c for c, word in read]
    for card in cards:
        if card.is_personal:
            raise InputError(tr("the {card} is never in the display", card=noun(card.name)))
    return tuple(sorted(cards, key=lambda card: card.id[1:]))


def _wheel(state: State, shown: dict[str, int | str]) -> Wheel:
    entered = (good for good, (when, _) in state.mode.entries.items() if when <= state.round)
    due = [*FIRST_INDICATORS, *entered]
    wheel: dict[Indicator, int] = {}
    for word, amount in shown.items():
        indicator = JOKER if fold(word) in ("jo", "joker") else GOOD_NAMES.read(word)
        if indicator not in due:
            raise InputError(
                tr(
                    "in round {round}, {word} is not on the wheel",
                    round=state.round,
                    word=quote(word),
                )
            )
        if indicator in wheel:
            raise InputError(
                tr("{indicator} is given twice", indicator=noun(indicator_name(indicator)))
            )
        with reading(indicator_name(indicator)):
            wheel[indicator] = _step(state.mode, amount)
    may_be_gone = state.mode.indicators_drop_off and state.round > LAST_STEP
    if (missing := [name for name in due if name not in wheel]) and not may_be_gone:
        names = ", ".join(noun(indicator_name(indicator)) for indicator in missing)
        raise InputError(tr("give the amount of {names}", names=names))
    return {indicator: wheel[indicator] for indicator in due if indicator in wheel}


def _step(mode: Mode, amount: int | str) -> int:
    labels, label = step_labels(mode.amounts), tidy(str(amount))
    if label not in labels:
        raise InputError(
            tr(
                "this wheel shows {labels}, and never {label}",
                labels=", ".join(labels),
                label=quote(label),
            )
        )
    return labels.index(label)


def _set_turn(state: State, file: OraFile) -> None:
    begun = file.underway is not None or file.action not in (None, 1)
    if state.mode.closing_action and not begun:
        _infer_last_round(state, tested_in=state.round - 1)
    seats = [(state.start_seat + offset) % state.mode.players for offset in state.order]
    if file.action is not None and file.action > len(seats):
        raise InputError(tr("must be from 1 to {seats} at this point", seats=len(seats)), "action")
    with reading("turn"):
        seat = None if file.turn is None else _player(state, file.turn)
        fitting = [
            done
            for done, due in enumerate(seats)
            if seat in (None, due) and file.action in (None, done + 1)
        ]
        if not fitting:
            order = ", ".join(state.seats[due].name for due in seats)
            raise InputError(tr("the order here is {order}; see `start` and `action`", order=order))
    state.done = 0 if state.is_over else fitting[0]
    if state.done == state.mode.end_tested_after and file.underway is None:
        _infer_last_round(state, tested_in=state.round)


def _infer_last_round(state: State, tested_in: int) -> None:
    """This round is a two-player game's last if the display, just tested, triggered the end."""
    if state.last_round is None and state.mode.triggers_end(tested_in, len(state.display)):
        state.last_round = state.round


def _progress(state: State, keys: Underway) -> Progress:
    offers = frozenset(map(_FOLLOW_UPS.read, listed(keys.offers)))
    source = _site(state, keys.source, state.acting_seat, anywhere=True) if keys.source else None
    if keys.fresh and not state.in_neutral_phase:
        raise InputError(tr("cards are fresh only in a solo game's settlement phase"), "fresh")
    fresh = (_site(state, word, NEUTRAL_SEAT, anywhere=False) for word in listed(keys.fresh))
    return Progress(
        acted=keys.acted or bool(offers),
        settled=keys.settled,
        with_prior=keys.with_prior,
        offers=offers,
        source=source,
        lapsed=keys.lapsed,
        neighbour_used=keys.neighbour_used or FollowUp.USE_NEIGHBOUR in offers,
        fresh=frozenset(site.space for site in fresh),
    )
