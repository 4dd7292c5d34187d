"""A table that is entered, or changed, is the table that is saved."""

import random

import pytest

import hortus
from hortus.games.ora.position import GamePosition
from hortus.games.ora.rules import PRINTED
from hortus.web.ora.board import BOARD
from support.ora_board import codes_in, plain, taps_of
from support.ora_games import ALL_CONFIGS, random_log


def after_taps(*taps, draft=None):
    setup = BOARD.set_up(plain(draft or BOARD.draft(None, False)), None)
    for tap in taps:
        setup = BOARD.set_up(plain(setup.draft), plain(tap))
    return setup


def keys(**values):
    return {"keys": values}


@pytest.mark.parametrize("config", ALL_CONFIGS[1::3], ids=str)
def test_a_game_comes_through_the_forms_unchanged(config):
    log = tuple(random_log(config, PRINTED, 1))
    ends = [at + 1 for at, line in enumerate(log[:-1]) if line == "COMMIT"]
    for at in [*random.Random(1).sample(ends, 5), ends[-1]]:
        position = GamePosition(log=log[:at])
        assert after_taps(draft=BOARD.draft(position, False)).position == position
    whole = GamePosition(log=log)
    ended = after_taps(draft=BOARD.draft(whole, False)).position
    assert hortus.score(ended).players == hortus.score(whole).players


@pytest.mark.parametrize("config", ALL_CONFIGS, ids=str)
def test_a_new_game_begins_as_a_log_does(config):
    state = after_taps(keys(**config._asdict())).position.state()
    colours = " ".join(player.colour for player in state.seats)
    assert state.key() == hortus.loads(f"{config}\nSTART {colours}", rules="printed").state().key()


def test_the_display_the_piles_and_the_price_follow_from_the_lands():
    setup = after_taps(
        keys(stage="under way", round=15, page="lands"),
        {"add": ["HILLS", 2]},
        keys(space=[3, 2]),
        {"card": "F21"},
        keys(space=[3, 2]),
        {"rank": "prior"},
    )
    state = setup.position.state()
    assert (state.districts_sold, state.contract_price, state.seats[0].prior) == (1, 2, (0, (3, 2)))
    assert "F21" not in [card.id for card in state.display]
    picker = after_taps(keys(seat=1, space=[3, 0]), draft=setup.draft).scene.lands.picker
    offered = {card.face.name: card.names for card in picker.cards}
    assert offered["Bakery"] == "Bakery Boulangerie"
    # Built by the rival; not dealt yet; not for plains; not of this country.
    assert offered.keys().isdisjoint(["Winery", "Sacristy", "Fishing Village", "Brewery"])


def test_a_cloister_in_two_parts_is_named_and_lit():
    setup = after_taps(keys(stage="finished", page="lands", space=[0, 0]), {"card": "G01"})
    lit = [cell.at for cell in setup.scene.lands.land.cells if "lit" in cell.states]
    assert (setup.position, lit) == (None, [(0, 0)])
    assert setup.scene.problem == "The cloister buildings of Red must all touch one another."


@pytest.mark.parametrize("seed", range(4))
def test_random_taps_never_fail_and_show_no_code(seed):
    chance, setup = random.Random(seed), after_taps(keys(stage="under way"))
    for _ in range(60):
        with hortus.language("fr" if seed % 2 else "en"):
            scene = plain(setup.scene)
            assert codes_in(scene) == []
            groups = (
                scene["pages"],
                scene["lands"] and scene["lands"]["picker"],
                scene["lands"],
                scene["game"],
                scene,
            )
            group = chance.choice([group for group in groups if [*taps_of(group, "entry")]])
            setup = after_taps(
                chance.choice([*taps_of(group, "entry"), *taps_of(group, "tap")]), draft=setup.draft
            )
        assert (setup.position is None) == (setup.scene.problem is not None)
