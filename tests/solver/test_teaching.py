"""Graded hints, first moves, chosen cards and records, through the public questions."""

import re
from dataclasses import replace

import pytest

import hortus
from hortus.games.errors import IllegalError, InputError
from hortus.games.leaves.notation import read_move
from hortus.games.leaves.tiles import face
from hortus.games.ora.land import space_name
from hortus.games.ora.picture import Picture
from hortus.games.ora.position import Holding, TablePosition
from hortus.puzzles.bundled import bundled
from hortus.solver.leaves.histories.posed import pose
from hortus.views.data import line
from hortus.views.wording import outcome
from support.ora_layouts import HEART, every_total, small_task, task_of

QUICK = {"workers": 1, "effort": 20_000}
SPACE = re.compile(r"-?\d+,-?\d+")


def land_of(task):
    holding = Holding("1", Picture(task.land), task.goods)
    return TablePosition(players=(holding,), puzzle=task.puzzle)


def hints(position):
    return [hortus.hint(position, level=level, **QUICK) for level in (1, 2, 3)]


def test_a_leaves_hint_gives_the_tile_then_its_place_then_how_it_lies():
    position = hortus.load("leaves-15-leave-two")
    first = read_move(hortus.solve(position, **QUICK).play[0])
    listed = next(tile for tile in position.puzzle.tiles if face(tile) == face(first.tile))
    assert listed != first.tile
    piece, place, step = (line("-", "leaves", hint) for hint in hints(position))
    assert str(listed) in piece
    assert not SPACE.search(piece)
    assert SPACE.findall(place) == SPACE.findall(str(first))[:1]
    assert str(first.tile) not in piece + place
    assert str(first) in step
    assert hortus.hint(position, **QUICK).hint in step


def test_an_ora_hint_gives_the_card_then_its_space_then_the_payment():
    position = land_of(task_of(HEART, "NiNiGnGn", cards=["S05"], pay=True))
    piece, place, step = (hint.hint for hint in hints(position))
    assert piece == "Begin with the Artist's Colony."
    assert place == "The Artist's Colony belongs at 3,1."
    assert step.startswith("Lay the Artist's Colony at 3,1, and pay")


def test_with_nothing_to_pay_an_ora_hint_keeps_the_column_for_last():
    _, place, step = (hint.hint for hint in hints(land_of(task_of(HEART, "", cards=["S05"]))))
    assert place == "The Artist's Colony belongs in row 1."
    assert step == "Lay the Artist's Colony at 3,1."


def test_the_side_of_a_tile_is_the_last_thing_told():
    piece, place, step = (hint.hint for hint in hints(hortus.load("ora-12-one-more-tile")))
    assert not re.search(r"\d", piece)
    assert re.findall(r"-?\d", place) == re.findall(r"-?\d", step)
    sides = "coast|mountain|hills|plains"
    assert re.search(sides, step)
    assert not re.search(sides, piece + place)


@pytest.mark.parametrize("level", [0, 4, "1", 1.5])
def test_there_are_three_levels(level):
    with pytest.raises(InputError, match="level"):
        hortus.hint(hortus.load("leaves-01-second-zone"), level=level)


def test_a_first_leaves_move_keeps_the_optimum_in_reach_as_brute_force_says():
    position = hortus.load("leaves-04-quiet-move")
    task, verdicts = pose(position).task, set()
    best = read_move(hortus.solve(position, **QUICK).play[0])
    for move in [best, *[move for move, _ in task.garden.legal_moves(task.tiles[0])][::9]]:
        rest = task.rest([move])
        most = max(after.value() for _, after in rest.garden.legal_moves(rest.tiles[0]))
        tried = hortus.attempt(position, str(move), **QUICK)
        assert (tried.reachable, tried.complete, tried.optimal) == (most == 8, False, None)
        assert tried.value == rest.garden.value()
        verdicts.add(tried.reachable)
    assert verdicts == {True, False}


def test_without_a_proof_the_reach_is_unknown():
    position = hortus.load("leaves-01-second-zone")
    position = replace(position, puzzle=replace(position.puzzle, tiles=None))
    first = hortus.solve(position, effort=20, workers=1, engine="search").play[0]
    assert hortus.attempt(position, first, effort=20, workers=1, engine="search").reachable is None


def test_a_whole_try_says_nothing_of_reach():
    position = hortus.load("leaves-04-quiet-move")
    tried = hortus.attempt(position, "; ".join(hortus.solve(position, **QUICK).play), **QUICK)
    assert (tried.optimal, tried.complete, tried.reachable) == (True, True, None)


@pytest.mark.parametrize("engine", ["search", "cp-sat"])
@pytest.mark.parametrize("seed", [1, 2, 3, 4, 6, 7, 9, 12, 13])
def test_a_first_ora_step_keeps_the_optimum_in_reach_as_brute_force_says(seed, engine):
    task = small_task(seed)
    totals = every_total(task)
    for card in (*task.lifted, *task.offered)[:2]:
        most = {}
        for land, total in totals.items():
            for at in task.land.terrain.keys() & land.spaces_with(card):
                most[at] = max(total, most.get(at, total))
        spaces = sorted(most, key=most.get)
        for at in () if card.cloister else spaces[:1] + spaces[-2:]:
            step = f"{card.id} {space_name(at)}"
            tried = hortus.attempt(land_of(task), step, engine=engine, **QUICK)
            assert tried.reachable == (most[at] == max(totals.values())), step


@pytest.mark.parametrize(
    "name", ["ora-06-leave-it-out", "ora-13-offset-plots", "ora-14-second-thoughts"]
)
def test_each_start_of_the_best_layout_keeps_it_in_reach(name):
    position = hortus.load(name)
    steps = hortus.solve(position, **QUICK).steps
    for count in range(1, len(steps)):
        assert hortus.attempt(position, " ".join(steps[:count]), **QUICK).reachable is True
    tried = hortus.attempt(position, " ".join(steps), **QUICK)
    assert (tried.complete, tried.optimal) == (True, True)


def test_a_card_may_take_the_space_of_one_that_is_still_to_move():
    board = HEART.replace("P  P:LR3", "P:F08 P:LR3")
    position = land_of(task_of(board, cards=["S05"], rearrange=True))
    tried = hortus.attempt(position, "first put the Artist's Colony on 3,1", **QUICK)
    assert (tried.complete, tried.optimal, tried.reachable) == (False, None, True)
    assert "taken by the Market" in tried.notes[0]


def test_first_steps_that_no_answer_begins_with_are_illegal():
    board = HEART.replace("P  P:LR3", "P:G02 P:LR3")
    position = land_of(task_of(board, cards=["S05"], rearrange=True))
    with pytest.raises(IllegalError, match="taken by the Cloister Courtyard"):
        hortus.attempt(position, "S05 3,1", **QUICK)


@pytest.mark.parametrize(
    "cards", ["Shy,flirty and loner", "timide, charmeur et solitaire", ["flirty", "loner", "shy"]]
)
def test_generate_takes_the_cards(cards):
    position, solution = hortus.generate("leaves", 1, cards=cards, **QUICK)
    assert position.cards.names == ["flirty", "loner", "shy"]
    assert solution.status == "optimal"


def test_the_seed_deals_the_cards_that_are_not_named():
    dealt = hortus.generate("leaves", 1, seed=3, **QUICK)[0]
    assert hortus.generate("leaves", 1, seed=3, cards=dealt.cards.leaf, **QUICK)[0] == dealt
    other = "host" if dealt.cards.mushroom != "host" else "loner"
    cards = hortus.generate("leaves", 1, seed=3, cards=other, **QUICK)[0].cards
    assert cards == replace(dealt.cards, mushroom=other)


@pytest.mark.parametrize(
    ("game", "cards", "cause"),
    [
        ("leaves", "host,loner", "host and loner are both mushroom cards"),
        ("leaves", "burly", "no dweller card"),
        ("leaves", "flirt", "flirty"),
        ("ora", "host", "only Under the Leaves"),
    ],
)
def test_cards_that_make_no_puzzle_are_refused(game, cards, cause):
    with pytest.raises(InputError, match=cause):
        hortus.generate(game, cards=cards)


@pytest.mark.parametrize(
    "listing",
    [one for one in hortus.library() if one.value and not hortus.load(one.name).puzzle],
    ids=lambda listing: listing.name,
)
def test_every_listed_record_is_shown(listing):
    solution = hortus.solve(hortus.load(listing.name), effort=20, workers=1)
    if listing.game == "ora":
        assert f"{listing.value} points, replayed" in solution.notes[0]
        assert outcome(solution).startswith(f"The record is {listing.value},")
    else:
        assert (solution.value, solution.bound) == (listing.value, listing.ceiling)
        assert (solution.status == "optimal") == listing.proved
        assert len(solution.play) == len(solution.steps) == 12


def test_the_record_in_a_users_file_is_not_taken_on_trust():
    text = bundled()["leaves-record-total"].read_text(encoding="utf-8")
    solution = hortus.solve(hortus.loads(text.replace("ceiling = 74", "ceiling = 73")))
    assert (solution.status, solution.value) == ("feasible", 73)
    assert solution.bound >= 74
    assert "73, which was not checked" in solution.notes[-1]
    with pytest.raises(InputError, match="score 73, not 74"):
        hortus.solve(hortus.loads(text.replace("value = 73", "value = 74")))


@pytest.mark.parametrize(
    "text",
    [
        "first put the market town on 3,3 and then the Market at 4,3",
        "settle the Market Town below the Grain Storage, build the Market right of the Market Town",
        "SR3 in column 3 row 3; F08 4 3",
    ],
)
def test_a_layout_may_be_tried_in_a_players_words(text):
    tried = hortus.attempt(hortus.load("ora-03-give-way"), text, **QUICK)
    assert (tried.value, tried.optimal) == (79, True)


def test_words_that_fit_several_spaces_are_asked_about():
    with pytest.raises(hortus.AmbiguousError, match="say where the Market goes: 3,3 or 4,3"):
        hortus.attempt(hortus.load("ora-03-give-way"), "build the Market on a hillside")


@pytest.mark.parametrize("code", ["en", "fr"])
@pytest.mark.parametrize(
    "name", ["leaves-09-flirty", "ora-01-first-settlement", "ora-17-last-building-site"]
)
def test_the_printed_steps_are_a_try_in_either_language(name, code):
    position = hortus.load(name)
    with hortus.language(code):
        solution = hortus.solve(position, effort=100, workers=1, engine="search")
    tried = hortus.attempt(position, "\n".join(solution.steps), effort=1, workers=1)
    assert tried.value == solution.value


def test_a_ceiling_that_cp_sat_announces_is_explained_in_the_callers_language():
    with hortus.language("fr"):
        (player,) = hortus.bound(hortus.load("ora-solo-france", at=210), effort=20).players
    assert player.limits[-1].startswith("La roue")


def test_a_tile_may_be_bought_in_a_players_words():
    position = hortus.load("ora-12-one-more-tile")
    words = "acheter un lopin côtier en ligne 1 puis fonder le village de pêcheurs en -1,1"
    tried, plain = (hortus.attempt(position, t, **QUICK) for t in (words, "COAST 1; SR4 -1,1"))
    assert (tried.after, tried.reachable) == (plain.after, True)
