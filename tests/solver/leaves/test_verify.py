from dataclasses import replace

import pytest

from hortus.games.errors import AmbiguousError, InputError
from hortus.games.leaves.notation import read_move
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.replay import replay
from hortus.solver.leaves.score import tie_break_notes
from hortus.solver.leaves.verify import verify
from support.leaves import player, recorded_position
from support.leaves_pictures import COLLECTOR, as_pictures, collecting, racing
from support.shared import records


def verdicts(position, claims=None):
    return [own.verdict for own in verify(position, claims).players]


def reason(position):
    (own,) = verify(position).players
    assert own.verdict == "refuted"
    return own.reason


def replayed(position, result):
    starts = ["WP/VY*", "WO/YP*"]
    players = (player(s, *own.moves) for s, own in zip(starts, result.players, strict=True))
    table, _ = replay(replace(position, players=tuple(players)))
    return [table.total(seat) for seat in range(2)]


def one_bee(claim):
    return LeavesPosition(players=(player("WP/VY*", "PP/OG* 1,0", claim=claim),))


def test_a_claim_about_moves_is_confirmed_or_refuted():
    assert verify(one_bee({"total": 1, "bees": 1})).verdict == "confirmed"
    assert reason(one_bee({"total": 2, "leaf": 1})) == "total is 1, not 2; leaf is 0, not 1"


def test_given_totals_replace_those_of_the_file():
    assert verdicts(one_bee({"bees": 9}), [1]) == ["confirmed"]
    with pytest.raises(InputError, match="one total for each player"):
        verify(one_bee(None), [1, 2])


def test_a_legal_picture_with_no_claim_is_confirmed():
    (ana,) = verify(collecting()).players
    assert (ana.verdict, ana.reason, ana.moves) == ("confirmed", "nothing was claimed", None)


def test_a_claim_that_every_order_bears_out_is_confirmed():
    assert verdicts(collecting({"claim": {"bees": 1}})) == ["confirmed"]
    assert verdicts(collecting(rules="bga"), [3]) == ["confirmed"]


def test_a_possible_claim_comes_with_its_order():
    (ana,) = verify(collecting(), [2]).players
    assert (ana.verdict, ana.total, ana.totals) == ("possible", None, (2, 3))
    assert ana.moves == ("PP/OG* 1,0", "Y*V/PP 1,1 collector@2,2")


def test_a_refuted_claim_says_what_is_possible():
    assert reason(collecting({"claim": {"total": 4}})) == "total can be 2 or 3, not 4"
    clashing = {"total": 3, "mushroom": 1}
    assert reason(collecting({"claim": clashing})) == "with mushroom 1, total is 2, not 3"


@pytest.mark.parametrize(
    ("position", "claims"),
    [(collecting({}, {}), [4, 3]), (collecting({}, {}), [2, 4]), (racing(), [4, 7])],
)
def test_the_orders_found_give_all_claims_in_one_game(position, claims):
    result = verify(position, claims)
    assert result.verdict == "possible"
    assert replayed(position, result) == claims


@pytest.mark.parametrize(
    ("position", "claims"), [(collecting({}, {}), [2, 1]), (racing(), [7, 7]), (racing(), [4, 4])]
)
def test_claims_that_hold_only_apart_are_refuted(position, claims):
    result = verify(position, claims)
    assert [own.verdict for own in result.players] == ["refuted", "refuted"]
    assert "not together with the claim of player Bo" in result.players[0].reason


def test_one_false_claim_leaves_the_other_possible():
    assert verdicts(racing(), [7, 9]) == ["possible", "refuted"]


def lone(claim):
    position = racing({"claim": claim})
    return replace(position, players=position.players[:1])


def test_a_lone_gardens_bonuses_are_taken_on_trust_only_if_listed():
    result = verify(lone({"total": 7, "majority": 2, "burly": 3}))
    assert (result.verdict, result.players[0].total) == ("confirmed", 7)
    assert "on trust" in result.notes[0]
    assert reason(lone({"total": 7})) == "total is 2, not 7"


@pytest.mark.parametrize(
    ("position", "expected"),
    [
        (lone({"majority": 4}), "majority can be 0 or 2, not 4"),
        (lone({"majority": 1}), "majority can be 0 or 2, not 1"),
        (lone({"burly": 2}), "burly can be 0 or 3, not 2"),
        (one_bee({"burly": 3}), "burly is 0, not 3"),
    ],
)
def test_a_bonus_that_the_garden_could_not_have_is_refuted(position, expected):
    assert reason(position) == expected


def test_an_illegal_game_names_the_move_and_the_other_rules():
    moves = ["PP/OG* 1,0", "Y*V/PP 1,1 collector@2,2 collector@2,2"]
    result = verify(LeavesPosition(players=(player("WP/VY*", *moves),), cards=COLLECTOR), [3])
    assert (result.verdict, result.at.player, result.at.move) == ("illegal", "1", 2)
    assert 'legal with rules = "bga"' in result.at.reason


def test_an_illegal_picture_has_no_move_but_a_move_since_has():
    assert verify(collecting({"pieces": {"bees": 2}})).at.move is None
    assert verify(collecting({"moves": (read_move("WO/GG 5,5"),)})).at.move == 1


def test_a_missing_choice_is_no_verdict():
    with pytest.raises(AmbiguousError):
        verify(collecting({"moves": (read_move("V*O/GG 2,1"),), "pieces": {"mushroom": 1}}))


def test_the_pictures_of_recorded_games_allow_their_whole_score_sheets():
    for game in records("leaves/games.jsonl.gz")[5::23]:
        position = as_pictures(recorded_position(game))
        players = zip(position.players, game["players"], strict=True)
        claimed = tuple(replace(own, claim=seat["final"]) for own, seat in players)
        assert verify(replace(position, players=claimed)).verdict in ("confirmed", "possible")


def test_a_refuted_total_comes_with_its_parts():
    (note,) = verify(collecting({}, {}), [9, None]).notes
    assert note.startswith(
        "For Ana, the table allows: bees 1; hummingbirds 0; leaf 0; mushroom 1 or 2"
    )


def test_a_player_left_out_of_the_claims_is_not_judged():
    ana, bo = verify(racing({"claim": {"total": 99}}), [None, 7]).players
    assert [(own.verdict, own.has_claim) for own in (ana, bo)] == [
        ("confirmed", False),
        ("possible", True),
    ]


@pytest.mark.parametrize(
    ("total", "words"),
    [
        (5, "would be true with burly."),
        (7, "would be true with burly and 1 majority."),
        (4, "rivals' gardens are needed"),
        (3, "No burly or majority"),
    ],
)
def test_a_lone_total_is_told_which_bonuses_it_needs(total, words):
    result = verify(lone({"total": total}))
    assert result.verdict == "refuted"
    assert words in result.notes[0]


def test_conflicting_claims_get_their_smallest_mends():
    result = verify(racing(), [7, 7])
    assert all(own.in_conflict for own in result.players)
    assert result.notes[1:4] == (
        "The smallest change that mends it: for Ana, total is 4, not 7.",
        "Or, by a change as small: for Bo, total is 4, not 7.",
        "Check who holds burly: only one player scores it.",
    )


@pytest.mark.parametrize(
    ("hummingbirds", "bees", "words"),
    [
        (3, [7], "Bo wins the tie-break, with the most hummingbirds"),
        (2, [7], "Ana wins the tie-break, with the most bees"),
        (2, [8], "who share the win"),
        (2, [7, 9], "goes by the bees"),
    ],
)
def test_a_tie_says_how_it_is_broken(hummingbirds, bees, words):
    ana = [{"hummingbirds": 2, "bees": 8, "leaf": 5}]
    bo = [{"hummingbirds": hummingbirds, "bees": n, "leaf": 15 - hummingbirds - n} for n in bees]
    (note,) = tie_break_notes(["Ana", "Bo"], [ana, bo])
    assert note.startswith("Ana and Bo tie at 15.")
    assert words in note
