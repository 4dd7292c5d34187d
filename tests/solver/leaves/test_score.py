import random
from dataclasses import replace
from itertools import product

import pytest

from hortus.games.errors import HortusError, IllegalError
from hortus.games.leaves.cards import Cards
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.notation import read_marks, read_move
from hortus.games.leaves.position import LeavesPosition, Player
from hortus.games.leaves.table import with_bonuses
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES
from hortus.solver.leaves.score import score
from support.leaves import player, random_cards, recorded_position
from support.leaves_pictures import (
    as_pictures,
    collecting,
    crowded_garden,
    drawn,
    every_history,
    pictured,
    racing,
)
from support.shared import records


def totals(position):
    return [own.totals for own in score(position).players]


def test_a_game_of_moves_has_one_score_and_its_working():
    ana = player("WP/VY*", "PP/OG* 1,0", "YY/PW 0,1", name="Ana")
    bo = player("WO/YP*", "GP*/YY 0,1", name="Bo")
    result = score(LeavesPosition(players=(ana, bo)))
    assert [(own.total, own.totals) for own in result.players] == [(2, None), (3, None)]
    assert (result.finished, result.winners, result.notes) == (False, None, ())
    assert (
        result.players[0].working[0] == "bees 2: the pollinated zones are now 1 pink and 1 yellow"
    )
    assert result.players[1].working[3:] == (
        "mushroom 1: host at 1,1",
        "puddle 0: diver",
        "majority 2: 2 for the most pieces of a kind, won for mushroom",
    )


def test_a_picture_has_a_set_of_totals_and_leaves_its_doubtful_parts_out():
    (ana,) = score(collecting()).players
    assert (ana.total, ana.totals) == (None, (2, 3))
    assert (ana.parts["bees"], ana.parts["mushroom"], ana.parts["majority"]) == (1, None, 0)
    assert "mushroom 1 or 2: collector" in ana.working


def test_the_rules_bear_on_a_picture():
    (ana,) = score(collecting(rules="bga")).players
    assert (ana.total, ana.totals) == (3, (3,))


@pytest.mark.parametrize(
    ("keys", "total"),
    [
        ({"pieces": {"mushroom": 1, "hummingbirds": 0}}, 2),
        ({"marks": read_marks("collector@2,2")}, 2),
        ({"marks": read_marks("collector@3,1 collector@1,1")}, 3),
    ],
)
def test_pieces_and_marks_narrow_a_picture(keys, total):
    assert totals(collecting(keys)) == [(total,)]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"pieces": {"mushroom": 3}}, r"mushroom = 3 \(possible: 1 or 2\)"),
        ({"pieces": {"hummingbirds": 1}}, r"hummingbirds = 1 \(possible: 0\)"),
        ({"marks": read_marks("collector@1,1")}, "no order of play puts"),
        ({"marks": read_marks("collector@2,2 collector@9,9")}, "no order of play puts"),
        ({"marks": read_marks("collector@2,2 collector@2,2")}, 'legal with rules = "bga"'),
        ({"marks": read_marks("collector@2,2"), "pieces": {"mushroom": 2}}, "mushroom = 2"),
        ({"marks": read_marks("flirty@1,0")}, "flirty is not in play"),
        ({"marks": read_marks("shy@0,0")}, "shy takes no marks"),
    ],
)
def test_pieces_and_marks_that_no_order_gives_are_illegal(keys, reason):
    with pytest.raises(IllegalError, match=reason) as refusal:
        score(collecting(keys))
    assert (refusal.value.player, refusal.value.move) == ("Ana", None)


def test_a_tile_cannot_be_in_two_pictures():
    twin = drawn("W O  P P\n Y P*  O G*", "Bo")
    with pytest.raises(IllegalError, match="the box has one tile"):
        score(replace(collecting(), players=(*collecting().players, twin)))


def test_a_majority_depends_on_the_rivals_picture():
    # With 1 piece a player has the majority only if the rival has 1 too.
    assert totals(collecting({}, {})) == [(2, 4, 5), (1, 3, 4)]
    assert totals(collecting({}, {"pieces": {"mushroom": 2}})) == [(2, 5), (4,)]


def test_burly_between_equal_zones_depends_on_the_order():
    assert totals(racing()) == [(4, 7), (4, 7)]
    assert totals(racing(burly=1)) == [(4,), (7,)]


def test_a_move_since_the_pictures_may_take_burly_from_its_written_holder():
    grows_pink = {"moves": (read_move("GW/PP 2,-1"),)}
    ana, bo = score(racing(grows_pink, burly=1)).players
    assert (ana.parts["burly"], bo.parts["burly"]) == (3, 0)


def test_a_holder_who_took_burly_since_the_pictures_may_lose_it_again():
    # Ana's move gives her a zone of 5, and Bo's answer one of 7. This was once called illegal.
    ana = drawn("W O  W P   P P\nG G  V Y*  O W", "Ana", moves=(read_move("PY/PW 2,0"),))
    bo = drawn("W Y  W O   O O\nG G  Y P*  G W", "Bo")
    position = replace(racing(burly=0), players=(ana, bo))
    assert [own.parts["burly"] for own in score(position).players] == [3, 0]
    position = position.with_moves(1, map(read_move, ["OV/OW 2,0", "V*P/OO 1,-1"]))
    assert [own.parts["burly"] for own in score(position).players] == [0, 3]


def test_the_written_holder_of_burly_goes_with_the_pictures_whatever_their_sizes():
    longer = drawn("W Y  W O  O O  O V  W V\nG G  Y P* G W  O W  Y Y", "Bo")
    ana = racing({"moves": (read_move("GW/PP 2,-1"),)}).players[0]
    position = replace(racing(burly=1), players=(ana, longer))
    assert [own.parts["burly"] for own in score(position).players] == [3, 0]


def test_burly_cannot_be_with_a_player_who_never_led():
    with pytest.raises(IllegalError, match="player Ana: no order of play gives this player burly"):
        score(collecting({}, {}, burly=0, cards=Cards(burly=True)))
    with pytest.raises(IllegalError, match="burly is not in play"):
        score(collecting({}, {}, burly=0))


def test_a_move_since_the_picture_rules_out_the_pasts_it_cannot_follow():
    # The new mushroom at 4,2 pairs with 3,1 only if that was left free.
    paired, unpaired = (read_move(f"V*O/GG 2,1 {marks}") for marks in ("collector@3,1", ""))
    assert totals(collecting({"moves": (paired,)})) == [(3, 4)]
    assert totals(collecting({"moves": (unpaired,)})) == [(3,)]


def small_table(seed):
    """Gardens that tend to tie for burly, each written as a picture, as moves or as both."""
    rng = random.Random(seed)
    cards, rules = random_cards(rng, burly=True), rng.choice(["table", "bga"])
    tiles, count = rng.sample(GARDEN_TILES, 48), rng.randint(2, 3)
    players, pasts = [], []
    for seat in range(count):
        begun = Garden.begin(START_TILES[seat], cards, rules)
        own = tiles[seat::count]
        final, line = crowded_garden(rng, begun, 4, lambda g: min(g.largest_zone, 5), own, 20)
        hidden = rng.choice([4, 4, 3, 0])
        shown = begun
        for move in line[:hidden]:
            shown = shown.after(move)
        players.append(pictured(shown, str(seat), moves=tuple(line[hidden:])))
        pasts.append(list(followed(every_history(shown), line[hidden:])))
        if not hidden:
            players[-1] = Player(name=str(seat), start=START_TILES[seat], moves=tuple(line))
        assert final.counts in [garden.counts for garden, _ in pasts[-1]]
    return LeavesPosition(players=tuple(players), cards=cards, rules=rules), pasts


def followed(histories, moves):
    for garden, peak in histories:
        try:
            for move in moves:
                size, garden = garden.layout.largest_zone, garden.after(move)
                peak = 12 - garden.moves_left if garden.layout.largest_zone > size else peak
        except HortusError:
            continue
        yield garden, peak


@pytest.mark.parametrize("seed", range(30))
def test_a_tables_totals_are_those_of_brute_force(seed):
    position, pasts = small_table(seed)
    true = [set() for _ in pasts]
    for game in product(*pasts):
        size, _, seat = min((-g.layout.largest_zone, peak, s) for s, (g, peak) in enumerate(game))
        scores = with_bonuses([garden.counts for garden, _ in game], seat if -size > 4 else None)
        for found, parts in zip(true, scores, strict=True):
            found.add(sum(parts.values()))
    assert [set(own.totals or [own.total]) for own in score(position).players] == true


def test_recorded_games_score_as_recorded_and_so_may_their_pictures():
    for game in records("leaves/games.jsonl.gz")[::19]:
        position = recorded_position(game)
        true = [seat["final"]["total"] for seat in game["players"]]
        winners = tuple(position.names[seat] for seat in game["winners"])
        by_moves, by_pictures = score(position), score(as_pictures(position))
        assert ([own.total for own in by_moves.players], by_moves.winners) == (true, winners)
        assert all(
            total in own.totals for total, own in zip(true, by_pictures.players, strict=True)
        )
        assert by_pictures.winners in (winners, None)
