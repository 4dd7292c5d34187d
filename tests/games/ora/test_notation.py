import pytest

from hortus.games.errors import AmbiguousError, IllegalError, InputError
from hortus.games.ora.notation import read_command, read_config, read_start
from support.ora_tables import lay, play, table


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("use lr2 josh", "USE LR2 ShJo"),
        ("USE Farmyard sheep joker", "USE L02 ShJo"),
        ("USE F36 Po Or", "USE F36 Ce Or"),
        ("USE I05 HoGn", "USE I05 GnMa"),
        ("use peat coal kiln peat+tourbe", "USE G07 PtPt"),
        ("USE F38 (1,0) (2, \u22121)", "USE F38 1 0 2 -1"),
        ("  fell trees\t1, 0 JO ", "FELL_TREES 1 0 Jo"),
        ("build Builders\u2019 Market 3 1", "BUILD G13 3 1"),
        ("settle S02 3 0 ShGn Co", "SETTLE S02 3 0 GnShCo"),
        ("work-contract lb1 coin with_prior", "WORK_CONTRACT LB1 Pn WITH_PRIOR"),
        ("with lay brother", "WITH_LAYBROTHER"),
        ("buy_plot -1 coast", "BUY_PLOT -1 COAST"),
    ],
)
def test_commands_are_read_as_people_type_them(typed, written):
    assert str(read_command(typed)) == written
    assert read_command(written) == read_command(typed)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("BULD G07 3 0", "did you mean 'BUILD'"),
        ("USE G99", "unknown card"),
        ("USE G07 PtXx", "unknown goods code"),
        ("USE F10 1", "write USE id"),
        ("USE G34 wonder", "never names a Wonder"),
        ("BUILD G07 3", "write BUILD id column row"),
        ("BUILD G07 3 0.5", "neither goods nor a column"),
        ("BUY_DISTRICT 2 COAST", "district side"),
        ("SETTLE SR1 3 0", "write SETTLE"),
        ("COMMIT 1 0", "write COMMIT alone"),
        ("CONVERT " + "Gn" * 2000, "at most 2000 characters"),
    ],
)
def test_unreadable_commands(text, cause):
    with pytest.raises(InputError, match=cause):
        read_command(text)


@pytest.mark.parametrize(
    "text", ["BUILD G07 3 0 Cl", "FELL_TREES 1 0 Wo", "COMMIT Jo", "WORK_CONTRACT LG1 PnJo"]
)
def test_known_goods_in_the_wrong_place_are_illegal(text):
    with pytest.raises(IllegalError, match=r"names no (goods|joker): write"):
        play(table(), text)


@pytest.mark.parametrize(
    ("players", "start", "seats"),
    [
        (3, "1699 R G B", "GBR"),
        (4, "74239 R G W B", "GWRB"),
        (2, "98369 R W", "WR"),
        (1, "89300 R", "RB"),
        (1, "0 R", "RW"),
        (1, "green white", "GW"),
    ],
)
def test_seating(players, start, seats):
    config = read_config(f"config {players} France LONG")
    assert "".join(read_start(f"START {start}", config).colours) == seats


@pytest.mark.parametrize(("players", "start"), [(1, "R"), (2, "R R"), (3, "5 R G")])
def test_start_needs_a_colour_for_each_seat(players, start):
    with pytest.raises(InputError, match="different colours"):
        read_start(f"START {start}", read_config(f"CONFIG {players} france long"))


def test_a_basic_building_with_no_colour_is_the_only_one_that_fits():
    hired = play(table("2 france long"), "WORK_CONTRACT Farmyard Pn; WITH_PRIOR; USE Farmyard Sh")
    assert hired.seats[1].prior == (1, (2, 1))
    with pytest.raises(AmbiguousError, match="LG2, LB2 or LW2"):
        play(table(), "WORK_CONTRACT Farmyard Pn")


def test_a_twin_by_name_is_the_copy_that_fits():
    state = lay(table(cards="F29@3,0"), "G22@3,0", seat=1)
    assert play(state, "USE Quarry").actor.brothers == ((0, (3, 0)),)
    assert play(state, "WORK_CONTRACT quarry Pn").to_move.colour == "G"
    with pytest.raises(AmbiguousError, match="G22 or F29"):
        play(state, "COMMIT; COMMIT; WORK_CONTRACT Quarry Pn")
