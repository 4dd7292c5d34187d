"""What the server tells the page about Under the Leaves."""

import json
import random
import re

import pytest

import hortus
from hortus.games.leaves.cards import DWELLERS, Cards
from hortus.games.leaves.notation import TERRAINS, read_marks, read_tile
from hortus.games.leaves.position import LeavesPosition, Player
from hortus.games.leaves.replay import replay
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, face, orientations
from hortus.web.leaves.choices import choice
from hortus.web.leaves.picker import picker
from hortus.web.shell.prose import prose

GAME = """game = "leaves"
market = ["O*Y/PP", "WY/VV", "Y*P/GG"]
start = "WP/VY*"  # Sunday
"""


@pytest.fixture
def ask(client):
    def ask(route, **body):
        response = client.post(f"/api/board/{route}", json=body)
        assert response.status_code == 200, response.text
        return response.json()

    return ask


def named_by_taps(offered, lying):
    tapped = ()
    for _ in range(4):
        open_picker = picker(offered, tapped, as_it_lies=True)
        key = open_picker.keys[TERRAINS.index(lying[open_picker.asked])]
        if key.tile:
            return read_tile(key.tile)
        tapped = key.tapped
    return None


def random_game(seed, moves, rules="table"):
    rng = random.Random(seed)
    position = LeavesPosition(
        players=(Player(name="Ana", start=rng.choice(START_TILES)),),
        cards=Cards(*map(rng.choice, DWELLERS.values())),
        rules=rules,
        bag=tuple(rng.sample(GARDEN_TILES, len(GARDEN_TILES))),
    )
    for _ in range(moves):
        (garden,), supply = replay(position)[0].gardens, replay(position)[1]
        ways = list(garden.legal_moves(rng.choice(supply.market)))
        move, _ = max(rng.sample(ways, 25), key=lambda way: sum(map(len, way[1].pieces.values())))
        position = position.after(str(move))
    return position


@pytest.mark.parametrize("box", [START_TILES, GARDEN_TILES], ids=["start", "garden"])
def test_four_taps_name_any_tile_as_it_lies(box):
    rng = random.Random(0)
    for tile in box:
        lying = rng.choice(orientations(tile))
        assert named_by_taps(box, lying) == lying


def test_only_tiles_in_the_box_are_offered_and_what_is_forced_fills_itself_in():
    keys = picker([read_tile("WY/VV")], (), as_it_lies=True).keys
    offered = {terrain: key for terrain, key in zip(TERRAINS, keys, strict=True) if key.tapped}
    assert offered.keys() == {"W", "Y", "V"}
    second = picker([read_tile("WY/VV")], ["W"], as_it_lies=True)
    assert second.keys[TERRAINS.index("Y")].tile == "WY/VV"
    assert picker([read_tile("WY/VV")], (), as_it_lies=False).keys[-1].tile


@pytest.mark.parametrize(
    "ways",
    [
        ["flirty@1,0", "flirty@2,0"],
        ["collector@2,2", "collector@1,1 collector@2,2", "collector@1,1 collector@3,1"],
        ["friendly@2,2 friendly@2,2", "friendly@1,1 friendly@2,2", "friendly@1,1 friendly@3,1"],
        ["flirty@0,1 collector@1,1", "flirty@0,1 collector@2,2", "flirty@1,1 collector@2,2"],
    ],
)
def test_taps_reach_every_way_in_which_pieces_may_lie(ways):
    ways, reached, seen, waiting = [*map(read_marks, ways)], set(), set(), [()]
    while waiting:
        seen.add(picks := waiting.pop())
        chosen = choice(ways, picks)
        reached.add(chosen.way)
        waiting += {tuple(sorted(own.picks)) for own in chosen.candidates} - seen
    assert reached - {None} == set(range(len(ways)))


@pytest.mark.parametrize("seed", range(8))
def test_a_garden_entered_as_it_lies_gets_the_score_of_its_game(ask, seed):
    game = random_game(seed, 6, rules=("table", "bga")[seed % 2])
    (garden,) = replay(game)[0].gardens
    state = ask("setup", game="leaves")

    def tap(**tap):
        state.update(ask("setup", game="leaves", draft=state["draft"], tap=tap))

    tap(players=1)
    tap(rules=game.rules)
    for card in game.cards.names:
        tap(card=card)
    tap(seat=0)
    for at, tile in garden.layout.tiles.items():
        tap(place=at)
        tap(tile=str(tile))
    lit = {pick for own in state["scene"]["bed"]["candidates"] for pick in own["picks"]}
    held = [f"{c}@{x},{y}" for k, c in game.cards.dwellers.items() for x, y in garden.pieces[k]]
    tap(picks=[mark for mark in held if mark in lit])
    for count in state["scene"]["bed"]["counts"]:
        tap(count=[count["name"], garden.counts[count["name"]]])
    tap(step="market")
    assert hortus.score(hortus.loads(state["text"])).players[0].total == garden.value()


def test_a_garden_in_two_pieces_is_named_and_makes_no_game(ask):
    state = ask("setup", game="leaves", text=GAME)
    for tap in [{"place": [2, 0]}, {"tile": "PP/OG*"}, {"step": "market"}]:
        state = ask("setup", game="leaves", draft=state["draft"], tap=tap)
    assert state["text"] is None
    assert "Garden of 1: Some tiles are not joined" in state["scene"]["problem"]


def test_changing_the_market_keeps_the_moves_and_the_comments(ask):
    text = ask("move", text=GAME, move="WY/VV 1,0", draw="WG/OO")["text"]
    state = ask("setup", game="leaves", text=text)
    for tap in [{"step": "market"}, {"slot": 1}, {"tile": "WP/GG"}]:
        state = ask("setup", game="leaves", text=text, draft=state["draft"], tap=tap)
    changed = hortus.loads(state["text"])
    assert changed.players == hortus.loads(text).players
    assert [*map(str, changed.market)] == ["O*Y/PP", "WP/GG", "Y*P/GG"]
    assert "# Sunday" in state["text"]


def test_each_place_shows_what_the_rules_give_there(ask):
    position = hortus.load("leaves-midgame")
    tile, seat = orientations(position.market[1])[2], position.to_move
    scene = ask("look", text=hortus.dumps(position), entry={"tile": str(tile)})["scene"]
    now = replay(position)[0].gardens[seat].value()
    earned = {}
    for move in position.legal_moves():
        if move.startswith(f"{tile} "):
            gain = replay(position.after(move))[0].gardens[seat].value() - now
            earned[move.split()[1]] = max(gain, earned.get(move.split()[1], 0))
    assert {"{},{}".format(*place["at"]): place["gain"] for place in scene["places"]} == earned
    assert any(earned.values())


def test_the_sheet_is_the_score(ask):
    position = hortus.load("leaves-finished")
    sheet = ask("look", text=hortus.dumps(position))["sheet"]
    added = [sum(int(line["points"]) for line in own) for own in sheet["lines"]]
    assert added == [player.total for player in hortus.score(position).players]


def test_a_dealt_game_never_lacks_a_tile_and_is_an_ordinary_file(ask):
    text = ask("seats", text=json.dumps({"game": "leaves", "start": "WP/VY*"}), levels=[0])["text"]
    assert ask("look", text=text)["levels"] == [0]
    state = ask("setup", game="leaves", levels=[0])
    text = ask("setup", game="leaves", levels=[0], draft=state["draft"], tap={"players": 1})["text"]
    for _ in range(12):
        position = hortus.loads(text)
        assert len(set(map(face, position.market))) == 3
        text = ask("move", text=text, move=next(position.legal_moves()))["text"]
    assert hortus.loads(text).is_over


@pytest.mark.parametrize("name", ["leaves-midgame", None])
def test_a_puzzle_over_the_box_keeps_the_turn_and_ends_after_its_tiles(ask, name):
    game = hortus.dumps(hortus.load(name)) if name else GAME
    posed = text = f'{game}\n[puzzle]\ntiles = "box"\nplace = 2\n'
    answer, tasks = hortus.solve(hortus.loads(posed), workers=1), []
    for move in answer.play:
        tasks.append(ask("look", text=text)["task"])
        text = ask("move", text=text, move=move)["text"]
    assert tasks == ["Lay 2 tiles for the most points.", "Lay 1 tile for the most points."]
    assert ask("look", text=text)["task"] is None
    assert ask("attempt", puzzle=posed, text=text, entry={})["optimal"]


def test_the_ceiling_says_who_has_clinched_the_win(ask):
    text = hortus.dumps(hortus.load("leaves-finished"))
    (winner,) = hortus.score(hortus.loads(text)).winners
    assert ask("ceiling", text=text)["race"][0].startswith(f"{winner} has clinched the win")


def test_sentences_lose_their_codes():
    words = prose("leaves", "than G*O/PP -1,0 flirty@1,-2 does. Add `market` to the file.")
    assert [words[0], words[2]] == ["Than ", " does."]
    assert words[1].label == "Tile: green with a mushroom, orange, pink, pink"


def test_every_message_of_the_page_is_served_in_french(ask):
    words = ask("words", lang="fr")
    assert words["Lay the tile"] == ["Poser la tuile"]
    assert words["{count} tile"] == ["{count} tuile", "{count} tuiles"]
    # The page fills in plain names only, and knows no grammatical forms.
    assert [own for forms in words.values() for own in forms if re.search(r"\{\w+:", own)] == []


@pytest.mark.parametrize(
    ("route", "body"),
    [
        ("look", {"text": GAME, "entry": {"tile": "nonsense"}}),
        ("look", {"text": GAME, "entry": {"at": "here"}}),
        ("look", {"text": GAME, "at": 3}),
        ("move", {"text": GAME, "move": "WY/VV 5,5"}),
        ("undo", {"text": GAME}),
        ("seats", {"text": GAME, "levels": [9]}),
        ("setup", {"game": "chess"}),
        ("setup", {"game": "leaves", "draft": {"plots": []}}),
        ("setup", {"game": "leaves", "tap": {"card": "joker"}}),
        ("reply", {"text": GAME}),
        ("attempt", {"text": GAME, "puzzle": GAME, "entry": {}}),
    ],
)
def test_what_makes_no_sense_is_refused_with_a_reason(client, route, body):
    response = client.post(f"/api/board/{route}", json=body)
    assert response.status_code in (400, 422)
    assert response.json()["error"]
