"""Whatever the board offers is legal, it offers what the rules allow, and it shows no code."""

import json
import random

import pytest

import hortus
from hortus.games.ora.actions import legal_steps
from hortus.games.ora.cards import BUILDINGS
from hortus.games.ora.engine import after
from hortus.games.ora.goods import Good, Goods
from hortus.games.ora.modes import Config
from hortus.games.ora.notation import WITH_PRIOR, Verb, read_command
from hortus.games.ora.position import GamePosition
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.games.ora.state import Site
from hortus.web.game import typed
from hortus.web.ora.acting import Acting
from hortus.web.ora.board import BOARD
from hortus.web.ora.entry import Entry
from hortus.web.ora.lands import Canvas
from support.ora_board import codes_in, plain, taps_of
from support.ora_games import random_log
from support.ora_tapping import can_be_tapped

MODES = [
    (Config(1, "france", "long"), PRINTED),
    (Config(2, "ireland", "long"), KENNERSPIEL),
    (Config(3, "ireland", "short"), PRINTED),
    (Config(4, "france", "short"), PRINTED),
]


def scene(position, entry=None):
    return plain(BOARD.scene(position, None, plain(entry or {})))


def game(text):
    return hortus.loads(f"CONFIG 2 france long\nSTART R G\n{text}", rules="printed")


def with_building(card, goods):
    """A first turn, with the card on the mover's land and these goods in hand."""
    country = card.country or "france"
    state = hortus.loads(f"CONFIG 4 {country} long\nSTART R G B W", rules="printed").state()
    state.actor.land, state.actor.goods = state.actor.land.with_card(card, (3, 1)), goods
    return state


def form(state, entry):
    acting = Acting(state, typed(plain(entry), Entry))
    return plain(acting.offer(Canvas(state.seats[acting.seat].land)))


@pytest.mark.parametrize(("config", "rules"), MODES, ids=str)
def test_every_kind_of_legal_step_is_within_three_taps_and_nothing_else_is(config, rules):
    log = random_log(config, rules, 1)
    whole, chance = GamePosition(log=tuple(log), rules=rules), random.Random(0)
    for at in chance.sample(range(2, len(log)), 2):
        position, offered = whole.at(at), set()
        state, seen = position.state(), set()
        entries = [{}, *({"seat": seat} for seat in range(len(state.seats)))]
        for depth in range(3):
            following = []
            for entry in entries:
                if (key := json.dumps(entry, sort_keys=True)) not in seen:
                    seen.add(key)
                    with hortus.language(chance.choice(["en", "fr"])):
                        shown = scene(position, entry)
                    assert codes_in(shown) == []
                    for play in taps_of(shown, "play"):
                        offered |= {kind(c) for c in position.after(play).log[at:]}
                    further = [*taps_of(shown, "entry")]
                    following += [e for e in further if "space" in e][:1] if depth else further
            entries = following
        legal = {kind(str(step.commands[-1])) for step in legal_steps(state)}
        assert legal - offered <= {
            (Verb.WITH_PRIOR, ""),
            (Verb.BUY_PLOT, ""),
            (Verb.BUY_DISTRICT, ""),
        }


@pytest.mark.parametrize("name", ["ora-solo-france", "ora-solo-ireland"])
def test_a_record_game_can_be_entered_with_its_very_amounts_and_payments(name):
    position, seen = hortus.load(name), set()
    state, waiting = position.start(), []
    for line in position.log[position.set_up_lines :]:
        waiting.append(read_command(line))
        if waiting[-1] != WITH_PRIOR:  # That is a choice in the form of the use that follows.
            assert kind(line) in seen or can_be_tapped(state, waiting), line
            seen.add(kind(line))
            state, waiting = after(state, waiting), []
    assert state.is_over


def test_a_building_with_a_single_trade_can_be_occupied_without_making_it():
    estate = next(card for card in BUILDINGS if card.name == "Town Estate")
    state = with_building(estate, Goods.read("CeCe"))
    for line in (f"USE {estate.id}", f"USE {estate.id} Ce"):
        assert can_be_tapped(state, [read_command(line)])


def kind(line):
    command = read_command(line)
    return command.verb, command.card


@pytest.mark.parametrize("card", BUILDINGS, ids=lambda card: card.id)
def test_a_rich_player_gets_a_working_form_at_every_building(card):
    in_play = (
        g for g in Good if g.country in (None, card.country or "france") and g != Good.WONDER
    )
    state = with_building(card, Goods.of(dict.fromkeys(in_play, 4)))
    first = form(state, {"site": Site(0, (3, 1))})
    assert not any("Nothing is traded" in note for note in first["notes"])
    next_entries = [*taps_of(first, "entry"), *taps_of(first, "less"), *taps_of(first, "more")]
    for dock in (first, *(form(state, entry) for entry in next_entries)):
        reached = after(state, dock["acts"][0]["play"].split("\n"))
        assert dock["outcome"]["points"] == reached.actor.score.total - state.actor.score.total


def words(amounts):
    return [amount["words"] for amount in amounts]


def test_the_bakery_bakes_and_sells_the_most_and_a_stepper_changes_that():
    bakery = next(card for card in BUILDINGS if card.name == "Bakery")
    state = with_building(bakery, Goods.read("FlFlFlWoPtCo"))
    most = form(state, {"site": Site(0, (3, 1))})
    assert [(one["value"], one["more"]) for one in most["steppers"]] == [(3, None), (2, None)]
    # Three loaves take 1½ energy, for which the peat is enough.
    assert words(most["outcome"]["pays"]) == ["1 peat", "3 flour"]
    assert words(most["outcome"]["gets"]) == ["8 coins", "1 bread"]
    fewer = form(state, most["steppers"][0]["less"])
    fewer = form(state, fewer["steppers"][0]["less"])
    assert [one["value"] for one in fewer["steppers"]] == [1, 1]


def test_a_payment_that_falls_short_says_so_and_cannot_be_confirmed():
    merchant = next(card for card in BUILDINGS if card.name == "Stone Merchant")
    state = with_building(merchant, Goods.read("ShPnPnWo"))
    proposed = form(state, {"site": Site(0, (3, 1))})
    assert words(proposed["outcome"]["pays"]) == ["1 wood", "1 livestock"]

    def step(dock, label, way):
        return form(state, next(one[way] for one in dock["payment"] if one["label"] == label))

    short = step(form(state, proposed["links"][0]["entry"]), "Livestock", "less")
    assert ("food" in short["problem"], [*taps_of(short, "play")]) == (True, [])
    mended = step(step(short, "Coins", "more"), "Coins", "more")
    assert words(mended["outcome"]["pays"]) == ["1 wood", "2 coins"]


def test_a_card_in_hand_shows_what_it_adds_on_each_legal_space():
    position = hortus.load("ora-midgame")
    while position.state().phase != "settlement":
        position = position.after("COMMIT")
    (hand,) = [shelf for shelf in scene(position)["shelves"] if shelf["is_due"]]
    (card, *_) = [c for c in hand["cards"] if c["is_playable"]]
    cells = [
        c
        for c in scene(position, card["act"]["entry"])["land"]["cells"]
        if c and c["gain"] is not None
    ]
    land = position.state().actor.land
    assert [tuple(c["at"]) for c in cells] == land.spaces_for(PRINTED.cards[card["id"]])
    for cell in cells:
        built = position.after(scene(position, cell["act"]["entry"])["dock"]["acts"][0]["play"])
        was, now = (p.state().actor.score for p in (position, built))
        assert cell["gain"] == now.total - now.goods - (was.total - was.goods)


def test_the_owner_answers_a_contract_and_the_hired_building_then_opens_by_itself():
    hired = game("WORK_CONTRACT LG2 Pn")
    assert [act["play"] for act in scene(hired)["dock"]["acts"]] == [
        "WITH_LAYBROTHER",
        "WITH_PRIOR",
    ]
    shown = scene(hired.after("WITH_PRIOR"))
    assert (shown["seat"], shown["dock"]["acts"][-1]["play"]) == (1, "USE LG2 Gn\nCOMMIT")


@pytest.mark.parametrize("language", ["en", "fr"])
def test_no_move_of_a_whole_game_is_told_with_a_code(language):
    for config, rules in MODES:
        position = GamePosition(log=tuple(random_log(config, rules, 1)), rules=rules)
        with hortus.language(language):
            moments, sheet = BOARD.timeline(position), BOARD.sheet(position)
        assert codes_in(plain([moments, sheet])) == []
        assert (moments[0].since, moments[-1].at) == (2, len(position.log))
        totals = [sum(int(line.points) for line in lines) for lines in sheet]
        assert totals == [player.total for player in hortus.score(position).players]


def test_an_advised_move_is_drawn_where_it_happens_also_out_of_turn():
    position = game("")
    mark = BOARD.mark(position, 1, ["BUY_DISTRICT 2 PLAINS", "BUILD G07 1 2", "USE G07", "COMMIT"])
    shown = scene(position, mark.entry)
    ghosts = [cell for cell in shown["land"]["cells"] if "ghost" in cell["states"]]
    assert (shown["seat"], len(ghosts), ghosts[1]["label"]) == (1, 5, "Peat Coal Kiln")


@pytest.mark.parametrize(
    "entry",
    [
        {"site": [9, [0, 0]]},
        {"site": [-1, [0, 0]]},
        {"card": "x"},
        {"seat": 3},
        {"site": [0, [2, 1]], "option": 99},
        {"doing": "trade", "paid": [[0, 3]]},
    ],
)
def test_an_entry_from_another_game_shows_the_table(entry):
    assert scene(game(""), entry)["seat"] in (0, 1)


def test_the_joker_is_proposed_when_the_goods_own_indicator_gives_nothing():
    start = "CONFIG 2 france short\nSTART R G\n"  # The first player acts twice.
    plays = [
        scene(hortus.loads(start + log, rules="printed"), {"site": Site(0, (1, 0))})["dock"][
            "acts"
        ][0]["play"]
        for log in ("", "FELL_TREES 2 0; COMMIT")
    ]
    assert plays == ["FELL_TREES 1 0", "FELL_TREES 1 0 Jo"]


def test_a_building_that_cannot_be_used_says_why():
    position = game("WORK_CONTRACT LG2 Pn; WITH_PRIOR; COMMIT")
    notes = [scene(position, {"site": Site(1, at)})["dock"]["notes"] for at in ((2, 1), (4, 0))]
    assert notes == [["It is occupied."], ["R cannot pay for a work contract."]]
