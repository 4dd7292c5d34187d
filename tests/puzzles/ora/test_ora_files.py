"""Reading, writing and editing the files of Ora et Labora."""

import json
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hortus
from hortus.games.errors import HortusError, IllegalError, InputError
from hortus.games.ora.actions import legal_steps
from hortus.games.ora.engine import after
from hortus.games.ora.goods import Good
from hortus.games.ora.notation import Verb
from hortus.games.ora.position import GamePosition
from hortus.games.ora.replay import opening
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.games.ora.state import FollowUp
from hortus.puzzles.editing import add_move, undo_move
from hortus.puzzles.game import template
from hortus.puzzles.writing import table_of
from support.ora_games import ALL_MODES, random_log, recorded_games
from support.ora_tables import goods, lay, passed_to, play, table

LOG = ["CONFIG 1 france long", "START 1 R", "USE LR1", "COMMIT"]
LINES = "\n".join(LOG) + "\n"
ESCAPED = json.dumps(LOG).replace('"', '\\"')
HEARTLAND = ["P:moor P:forest P:forest P H:Clay-Mound", "P:moor P:forest P:Farmyard P P:L03"]
WHEEL = dict.fromkeys(["wood", "peat", "grain", "sheep", "clay", "coins", "joker"], 2)
PICTURE = '''
game = "ora"
goods = { Pn = 9, Wn = 2, Bo = 1, Rq = 1, wonders = 1 }
origin = [-2, 0]
board = """
W  C:SR4  P:F08   P:forest  P:G07  P:SR2  H:LR1  H:SR8  M:G28
W  C:F11  P:moor  P         P:LR2  P:SR1  P:LR3  H:SR5  ^
"""
claim = 154
'''


def typed(players=({"name": "Ana"}, {"name": "Bo"}, {"name": "Cy"}), **keys):
    seats = [{"board": HEARTLAND, **player} for player in players]
    usual = {"game": "ora", "country": "france", "length": "long", "round": 1, "wheel": WHEEL}
    return hortus.loads(json.dumps({**usual, "players": seats, **keys}))


def through_json(state):
    position = GamePosition(typed=state, rules=state.rules)
    return hortus.loads(json.dumps(table_of(position))).state()


@pytest.mark.parametrize(
    "text",
    [
        LINES,
        "# my game\r\n\r\n" + LINES.lower().replace(" ", "\u00a0").replace("\n", "  # so\r\n"),
        json.dumps(LOG),
        ESCAPED,
        f'\\"commands\\":{ESCAPED}',
    ],
)
def test_a_bare_log_is_read_under_kennerspiel_rules(text):
    position = hortus.loads(text)
    assert position.rules is KENNERSPIEL
    assert position.state().actor.goods == goods("ClCl")


@pytest.mark.parametrize("log", [f'"""\n{LINES}"""', json.dumps(LOG), f"'{ESCAPED}'"])
def test_a_log_in_a_file_is_read_under_printed_rules(log):
    position = hortus.loads(f'game = "ora"\nlog = {log}\n[[players]]\nname = "red"\nclaim = 0')
    assert position == GamePosition(log=tuple(LOG), rules=PRINTED, claims={"R": {"total": 0}})


def test_rules_and_at_override_the_file():
    position = hortus.loads(LINES + "NONSENSE", rules="Printed", at=3)
    assert (position.rules, position.log) == (PRINTED, tuple(LOG[:3]))


@pytest.mark.parametrize(
    ("text", "at", "message"),
    [
        (LINES + "USE G07 Xx", None, r"command 5 \('USE G07 Xx'\): unknown goods code"),
        ("USE LR1", None, "a log opens with CONFIG"),
        ("CONFIG 5 france long", None, "number of players"),
        (LOG[0], None, "nobody is seated"),
        (LINES, 5, "after 2 to 4 commands"),
        (PICTURE, 1, "no moves to count"),
        (PICTURE + "wheel = {}", None, "wheel: .* needs `round`"),
        (PICTURE + "[[players]]", None, "belongs under one of the"),
        (PICTURE.replace("Wn = 2", "coins = 2"), None, "given twice"),
        (PICTURE + '[puzzle]\nplayer = "Zed"', None, "puzzle, player: unknown player"),
        (f"log = {json.dumps(LOG)}\ngoods = {{}}", None, "goods: a whole log decides"),
        (f'log = {json.dumps(LOG)}\n[[players]]\nname = "G"', None, "unknown player 'G'"),
        ('log = ["CONFIG 2 france long", "START R G"]\nclaim = 1', None, "say whose it is"),
        (LINES + "COMMIT\n" * 20_000, None, "too long"),
    ],
    ids=lambda value: str(value)[-30:],
)
def test_unreadable_files(text, at, message):
    with pytest.raises(InputError, match=message):
        hortus.loads(text, at=at)


@pytest.mark.parametrize(
    "held", ['"9 coins, 2 vins, book, 1 reliquary, wonder"', '"PnPnPnPnNiWnWnBoRq; Wonder"']
)
def test_goods_and_origin_may_be_plain_text(held):
    text = PICTURE.replace("[-2, 0]", '"(-2, 0)"').replace(
        PICTURE.split("\n")[2], f"goods = {held}"
    )
    assert hortus.score(hortus.loads(text)).players[0].total == 154


def test_a_picture_without_a_basic_building_is_scored_as_typed():
    scored = hortus.score(hortus.loads(PICTURE.replace("P:LR2", "P")))
    assert scored.players[0].total == 152
    assert scored.notes == (
        "Taken as typed, though the heartland of player 1 has no Farmyard at 2,1.",
    )


def test_pictures_and_their_puzzle_load_back():
    position = hortus.loads(PICTURE + '[puzzle]\ncards = "Village, F24"\npay = true\nland = 1')
    assert [card.id for card in position.puzzle.cards] == ["S07", "F24"]
    assert hortus.loads(hortus.dumps(position)) == position


def test_the_template_is_the_start_of_a_game():
    state = hortus.loads(template("ora")).state()
    assert state.key() == table("2 france long").key()


def test_a_typed_game_fills_in_what_the_lands_tell():
    winery = [HEARTLAND[0], HEARTLAND[1].replace(" P ", " P:Winery "), "P P P P H"]
    players = [{"name": "Ana", "board": winery, "prior": "winery"}, {"name": "blue"}, {}]
    state = typed(players, round=12, wheel=WHEEL | {"grapes": 4}, start="Ana", turn="G").state()
    assert [player.name for player in state.players] == ["blue", "G", "Ana"]
    assert (state.to_move.name, state.done, state.seats[2].prior) == ("G", 2, (2, (3, 1)))
    assert (state.contract_price, state.price(district=True), len(state.display)) == (2, 3, 19)
    assert len(state.hand(state.actor)) == 6


def test_the_wheel_is_typed_as_the_amounts_that_it_shows():
    state = typed(wheel=WHEEL | {"clay": 6, "wood": "6+", "peat": "10"}).state()
    shown = play(state, "COMMIT; COMMIT; COMMIT; COMMIT").amounts
    assert play(state, "USE LR1").actor.goods == goods("Cl" * 6)
    assert (shown[Good.CLAY], shown[Good.WOOD], shown[Good.PEAT]) == (6, 7, 10)


def test_a_two_player_round_that_opens_with_one_building_is_the_last():
    wheel = WHEEL | {"grapes": 0, "stone": 0}
    state = typed([{}, {}], length="short", round=30, wheel=wheel, display=["G41"]).state()
    assert play(state, "COMMIT").is_over


@pytest.mark.parametrize(("on_offer", "ends"), [(3, True), (4, False)])
def test_kennerspiel_tests_the_display_before_a_typed_third_action(on_offer, ends):
    keys = {"rules": "kennerspiel", "round": 29, "action": 3}
    wheel, display = WHEEL | {"grapes": 0, "stone": 0}, ["G41", "G34", "F35", "F37"][:on_offer]
    state = typed([{}, {}], wheel=wheel, display=display, **keys).state()
    assert play(state, "COMMIT").is_over == ends


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"country": None}, "needs country"),
        ({"length": None}, "needs length"),
        ({"round": 26}, "ends with round 25"),
        ({"phase": "settlement"}, "in round 1 this is action"),
        ({"action": 5}, "from 1 to 4"),
        ({"action": 2, "turn": "Cy"}, "the order here is Ana, Bo, Cy, Ana"),
        ({"round": 8}, "give the amount of grapes"),
        ({"wheel": WHEEL | {"stone": 1}}, "not on the wheel"),
        ({"wheel": WHEEL | {"wood": 1}}, r"wood: this wheel shows 0, 2, 3, 4, 5, 6, 6\+, 7, "),
        ({"display": ["Hamlet"]}, "never in the display"),
        ({"players": [{"prior": "F08"}]}, "not a building on this land"),
        ({"players": [{"colour": "R"}, {"colour": "red"}]}, "two players have the colour R"),
        ({"players": [{}], "round": 14}, "needs the neutral `board`"),
        ({"underway": {"offers": ["answer"]}}, "need the `source`"),
        ({"underway": {"acted": True, "with_prior": True}}, "before an action"),
        ({"log": LOG}, "opens with CONFIG"),
    ],
)
def test_a_typed_game_that_lacks_something_or_contradicts_itself(keys, message):
    with pytest.raises(InputError, match=message):
        typed(**keys)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"players": [{"board": [HEARTLAND[0], "P P P P P:L03"]}]}, "no Farmyard at 2,1"),
        ({"display": ["G41"]}, "only after phase D"),
        ({"display": ["I04"]}, "not in play"),
        ({"display": ["G07", "G07"]}, "appears 2 times"),
        ({"players": [{"goods": {"beer": 1}}]}, "France has no beer"),
        ({"players": [{"goods": {"wonders": 9}}]}, "9 Wonders"),
        ({"players": [{"brothers": ["L01", "L02", "L03"]}]}, "3 lay brothers"),
        ({"log": ["COMMIT", "USE LR1"]}, r"player Bo, move 2 \(USE LR1\)"),
    ],
)
def test_a_typed_game_that_breaks_a_rule(keys, message):
    with pytest.raises(IllegalError, match=message):
        typed(**keys).state()


@pytest.mark.parametrize(("config", "rules"), ALL_MODES, ids=str)
def test_any_point_of_a_random_game_is_saved_exactly(config, rules):
    log = random_log(config, rules, seed=1)
    state, kinds_seen = opening(log, rules), set()
    for number, command in enumerate(log[2:], 3):
        state = after(state, [command])
        progress = state.progress._replace(source=None, fresh=bool(state.progress.fresh))
        kind = (state.phase, state.done, state.bought, state.round == state.last_round, progress)
        if kind not in kinds_seen or number % 25 == 0:
            assert through_json(state) == state, number
        kinds_seen.add(kind)


@pytest.mark.parametrize("index", [0, 2, 6, 26, 76])
def test_a_saved_point_plays_on_as_the_log_does(index):
    log = recorded_games()[index]["log"]
    whole = GamePosition(log=tuple(log), rules=KENNERSPIEL)
    for count in (2, len(log) // 3, 200 if len(log) > 200 else len(log) - 9, len(log)):
        saved = hortus.loads(hortus.dumps(whole.at(count)))
        assert saved.typed
        assert saved.extended(log[count:]).state() == whole.state()


@pytest.mark.parametrize(
    ("cards", "commands"),
    [
        ("I37@3,0", "USE I37 Bo; BUY_PLOT 0 COAST"),
        ("I40@3,0", "USE I40; USE I10"),
        ("I23@3,1", "WITH_PRIOR; USE I23 PnPn; BUY_DISTRICT 2 HILLS"),
        ("G28@4,2", "USE G28"),
    ],
)
def test_rare_follow_ups_are_saved(cards, commands):
    state = passed_to(table("4 ireland long", KENNERSPIEL, held="BoNiNi"), 21)
    state = lay(play(state, "BUY_DISTRICT 2 HILLS") if "4,2" in cards else state, cards)
    state = play(state, commands)
    assert state.progress.offers
    assert through_json(state) == state


def test_a_played_game_is_saved_as_its_log():
    position = GamePosition(log=tuple(LOG), claims={"R": {"goods": 0}}, saves_log=True)
    assert hortus.loads(hortus.dumps(position)) == position
    continued = replace(typed(), saves_log=True).extended(["USE LR1", "COMMIT"])
    assert hortus.loads(hortus.dumps(continued)) == continued


@pytest.mark.parametrize(
    "text",
    [
        "# mine\n" + LINES,
        json.dumps(LOG, indent=2) + "\n",
        f'game = "ora"  # mine\nLog = """\n{LINES}# so far\n"""\n\n[[players]]\nname = "R"\n',
        f'game = "ora"\nlog = {json.dumps(LOG)}  # mine\n',
        template("ora"),
    ],
    ids=["lines", "list", "toml", "toml list", "typed"],
)
def test_moves_are_added_and_taken_back(tmp_path, text):
    file = tmp_path / "game"
    file.write_text(text)
    before, now, _ = add_move(str(file), "use lr2 sh; COMMIT")
    assert now.log == (*before.log, "USE LR2 Sh", "COMMIT")
    assert now.state().seats[0].goods - before.state().seats[0].goods == goods("ShSh")
    undo_move(str(file))
    assert file.read_text().split() == text.split()


@pytest.mark.parametrize(
    ("text", "moves", "left"),
    [
        (LINES, ["USE LR2 Sh", "COMMIT"], 5),
        (LINES, ["USE LR2 Sh; COMMIT; WITH_PRIOR; USE LR3; COMMIT"], 6),
        (LINES.replace("\n", "\n "), [], 3),
        ("".join(f"  {line}\n" for line in LOG), [], 3),
    ],
)
def test_undo_takes_back_no_more_than_one_move_gave(tmp_path, text, moves, left):
    file = tmp_path / "game"
    file.write_text(text)
    for move in moves:
        add_move(str(file), move)
    assert len(undo_move(str(file))[1].log) == left


@pytest.mark.parametrize(
    ("move", "error"),
    [("USE LR1", IllegalError), ("USE LR2 Sh; COMIT", InputError), (";", InputError)],
)
def test_a_failed_move_leaves_the_file_alone(tmp_path, move, error):
    file = tmp_path / "game"
    file.write_text(LINES)
    with pytest.raises(error):
        add_move(str(file), move, rules="printed")
    assert file.read_text() == LINES


def test_the_set_up_cannot_be_taken_back(tmp_path):
    file = tmp_path / "game"
    file.write_text("\n".join(LOG[:2]))
    with pytest.raises(InputError, match="no command to take back"):
        undo_move(str(file))


VERBS = list(Verb)
WORDS = ["LR2", "LG1", "G07", "G02", "F36", "S01", "3 0", "-1", "Pn", "Jo", "WoGn", "COAST", "+"]
COMMANDS = st.builds(
    lambda verb, words: " ".join([verb, *words]),
    st.sampled_from(VERBS),
    st.lists(st.sampled_from(WORDS), max_size=4),
)
CARDS = st.sampled_from(["L01", "LG2", "LB3", "G13", "Quarry", "S01", ""])
UNDERWAY = st.fixed_dictionaries(
    {},
    optional={
        **dict.fromkeys(["acted", "settled", "with_prior", "lapsed"], st.booleans()),
        "offers": st.lists(st.sampled_from([offer.value for offer in FollowUp]), max_size=2),
        "source": CARDS,
        "fresh": st.lists(CARDS, max_size=1),
    },
)
SEAT = st.fixed_dictionaries({}, optional={"prior": CARDS, "goods": st.just("NiWoGnBo")})
MOMENT = st.fixed_dictionaries(
    {"players": st.lists(SEAT, min_size=1, max_size=4)},
    optional={
        "round": st.sampled_from([1, 3, 6, 7, 12]),
        "phase": st.sampled_from(["action", "settlement", "over"]),
        "action": st.integers(1, 3),
        "underway": UNDERWAY,
        "log": st.lists(COMMANDS, max_size=2),
    },
)


@settings(max_examples=80)
@given(MOMENT)
def test_any_typed_game_is_either_refused_or_playable(keys):
    try:
        position = typed(**keys)
        state = position.state()
    except HortusError:
        return
    assert state.is_over or next(legal_steps(state))
    assert hortus.loads(hortus.dumps(position)).state() == state


def late(underway, ana=None, bo=None, **keys):
    """Ana has the Castle, and Bo the Priory."""
    castle = [*HEARTLAND, "P P P P H:Castle"]
    priory = [HEARTLAND[0], HEARTLAND[1].replace(" P ", " P:Priory ")]
    players = [{"name": "Ana", "board": castle, **(ana or {})}, {"board": priory, **(bo or {})}, {}]
    wheel = WHEEL | {"grapes": 2, "stone": 2}
    return typed(players, **{"round": 22, "wheel": wheel, "underway": underway, **keys})


@pytest.mark.parametrize(
    ("underway", "keys", "message"),
    [
        ({"offers": "settle"}, {}, "the Castle cannot have worked"),
        ({"offers": "settle"}, {"ana": {"board": HEARTLAND}}, "no building on the table opens"),
        ({"offers": "settle", "source": "L01"}, {}, "the Clay Mound does not open"),
        ({"offers": "fell, cut"}, {}, "no building on the table opens"),
        ({"offers": "use-display"}, {}, "no building on the table opens"),
        ({"offers": "use-new", "source": "Priory"}, {}, "has just built"),
        ({"offers": "use-contracted", "source": "Priory"}, {}, "its owner's man"),
        ({"offers": "answer", "source": "Priory"}, {"round": 25}, "only another player"),
        ({"settled": True}, {}, "of a settlement phase"),
        ({"acted": True}, {"round": 20, "phase": "settlement"}, "only `settled`"),
        ({"acted": True}, {"round": 25, "phase": "over"}, "the game is over"),
        ({"acted": True, "lapsed": True}, {}, "needs open `offers`"),
        ({"acted": True, "neighbour_used": True}, {}, "no Cloister Garden"),
    ],
)
def test_an_action_that_cannot_be_under_way_is_refused(underway, keys, message):
    with pytest.raises(InputError, match=message):
        late(underway, **keys)


def test_a_follow_up_needs_no_source_if_a_building_can_have_opened_it():
    position = late({"offers": "settle"}, ana={"brothers": "Castle", "goods": "grain, wood"})
    assert "SETTLE SR1 3 0 WoGn" in position.legal_moves()


@pytest.mark.parametrize("title", ["Game of 3 May", "=== Sunday ===\nAna & Bo, 2 h\n", "[Game 3]"])
@pytest.mark.parametrize("log", [LINES, json.dumps(LOG, indent=1), f"commands: {ESCAPED}"])
def test_a_title_may_stand_above_a_log(tmp_path, title, log):
    file = tmp_path / "game"
    file.write_text(f"{title}\n{log}")
    assert add_move(str(file), "pass").after.log == (*LOG, "COMMIT")


@pytest.mark.parametrize("above", ['rules = "printed"', "USE LR1\nCOMMIT"])
def test_a_key_or_a_move_above_a_log_is_no_title(above):
    with pytest.raises(InputError):
        hortus.loads(f"{above}\n{LINES}")


def land_of(*rows, **keys):
    return hortus.loads(json.dumps({"game": "ora", "board": rows, **keys})).holdings()[0].land


DOTTED = (
    ". . P:forest P P P H . .",
    "W C P:moor P P:F08 P H:LR1 . .",
    "W C P P P:LR2 P P:LR3 . .",
    "W C . . . . . H M",
    "W C:F11 . . . . . H ^",
)


@pytest.mark.parametrize("blank", ["  ", "\t", "\u00a0\u00a0 "])
def test_blanks_may_stand_for_dots(blank):
    whole = (*DOTTED[:3], "W C P P P H H H M", DOTTED[4])
    assert land_of(*(row.replace(". ", blank).rstrip(".") for row in whole)) == land_of(*whole)


def test_a_terrain_may_be_left_out_where_the_tiles_tell_it():
    bare = ("moor forest empty empty Clay Mound", "empty P Farmyard Market Cloister-Office")
    full = ("P:moor P:forest P P H:LR1", "P P P:LR2 P:F08 P:LR3")
    assert land_of(*bare, "moor P P Bakery empty") == land_of(*full, "P:moor P P H:F05 H")
    assert land_of(*bare, "forest P P empty H") == land_of(*full, "P:forest P P P H")
    with pytest.raises(InputError, match="in two ways"):
        land_of(*bare, "P P P Market Town Estate")


@pytest.mark.parametrize(
    ("space", "puzzle"), [("empty", 'puzzle = { cards = "S08" }'), ("empty", ""), ("Bakery", "")]
)
def test_a_terrain_that_is_not_known_is_scored_but_never_laid_out_or_saved_as_plains(space, puzzle):
    rows = ["P P P P H:LR1", "P P P:LR2 P P:LR3", f"P P P {space} H"]
    typed = hortus.loads(f'game = "ora"\nboard = {rows}\n{puzzle}')
    saved = hortus.loads(hortus.dumps(typed))
    assert saved == typed
    assert hortus.score(saved).players[0].total == (4 if space == "Bakery" else 0)
    with pytest.raises(InputError, match="3,2 may be plains or hillside"):
        hortus.solve(saved)
