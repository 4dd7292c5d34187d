"""Each building's function, under printed rules."""

import pytest

from hortus.games.ora.cards import CARDS, FOREST
from hortus.games.ora.functions import FUNCTIONS
from hortus.games.ora.goods import Good, Goods
from support.ora_tables import extend, goods, holding, lay, play, refused, shown, table

THIRTEEN = "WoPtGnShClPnNiSnGpFlCoSwMt"
WONDER = Goods.of({Good.WONDER: 1})

# Building, goods before, parameters, goods after. In round 1, every indicator shows 2.
USES = [
    ("L01", "", "", "ClCl"),
    ("L02", "", "Gn", "GnGn"),
    ("L02", "", "ShJo", "ShSh"),
    ("L02", "", "", ""),
    ("L03", "PnPnPn", "", "PnPnPnPnPn"),
    ("G02", "GnGnPn", "GnSwPn Pn", "Pn" * 6),
    ("G02", "NiPnWo", "NiPnWo Sh", "Sh" * 6),
    ("F03", "Ni", "Pn", "PnPnPnPn" + "Gn" * 6),
    ("I03", "Pn", "Pn", "GnGnGnGnBo"),
    ("F04", "Gn" * 9, "Gn" * 8, "Gn" + "FlSw" * 7),
    ("I04", "Gn" * 9, "Gn" * 9, "MaSw" * 9),
    ("F05", "Fl" * 6 + "Co", "Fl" * 6 + "CoBrBr", "BrBrBrBrNiPnPnPn"),
    ("F05", "FlGn", "FlSw", "Br"),
    ("I05", "MaMaGnGn", "MaMaGnGnBe", "BeNiPnPn"),
    ("G06", "Co", "Co", "Ni"),
    ("G06", "CoCoPt", "CoCoPt", "NiPnPnPn"),
    ("G06", "CoCoCoCo", "CoCoCoCo", "NiNi"),
    ("G07", "PtPt", "PtPt", "CoCoCoPn"),
    ("G07", "Pt", "", "PtCoPn"),
    ("F08", "WoPtGnSh", "WoPtGnSh", "NiPnPnBr"),
    ("I08", "", "Wh", "PnPnPnWh"),
    ("I08", "", "", ""),
    ("F09", "", "", "Gp"),
    ("I09", "", "", ""),
    ("I09", "Sh" * 4, "", "Sh" * 4 + "Pn" * 3),
    ("I09", "Sh" * 5, "", "Sh" * 5 + "Pn" * 5),
    ("I09", "Sh" * 9, "", "Sh" * 9 + "Pn" * 6),
    ("I10", "", "", "Ma"),
    ("F11", "", "", "WoWnPnCe"),
    ("I11", "", "", "WoMaPnPt"),
    ("G12", "MtCo", "MtCo", "SnSn"),
    ("G12", "MtMtMtCoCo", "MtMtMtCoCo", "Sn" * 5),
    ("G13", "Wh", "PnPn", "WoWoClClSnSw"),
    ("F14", "", "", "GpGp"),
    ("I14", "", "MaMaWh", "BoMaMaWh"),
    ("I14", "", "", "Bo"),
    ("F15", "Wn", "Pn", "BoBrGpGpFlFl"),
    ("I15", "Bo", "Bo PnPnPnPnPnClClCl", "PnPnPnPnPnClClCl"),
    ("G16", "", "", "WoPtGnShClPn"),
    ("F17", "PnPnPn", "PnPnPnBo", "BoBoMtWn"),
    ("I17", "Pn", "Pn", "BoMtWh"),
    ("G18", "ClClClSnPtPt", "ClClClSnPtPt", "CeCeCeOr"),
    ("G18", "ClSnWo", "ClSnWo", "Or"),
    ("G19", "ShShGnSw", "ShShSwSw", "MtMt"),
    ("F20", "WnWnMtBr", "WnWnMtBr", "Ni" + "Pn" * 8),
    ("I20", "BeWh", "BeWh", "NiNiNi"),
    ("F21", "GpGpGp", "GpGpGpWn", "WnWnNiPnPn"),
    ("I21", "MaWoPt" * 2, "MaWoPt" * 2, "WhWhWhWh"),
    ("G22", "", "Jo", "SnSn"),
    ("F23", "Pn", "Pn", "BoCe"),
    ("F24", "BrWn" * 3, "BrWn" * 3, "RqRq"),
    ("I24", "Pn" + "BeWh" * 3, "Pn" + "BeWh" * 3, "BoRqRqRq"),
    ("I24", "BeWh", "BeWh", "Rq"),
    ("F25", THIRTEEN, THIRTEEN, WONDER),
    ("I25", "Rq", "Rq", "SnWoPtGnShClPn" * 2),
    ("G26", "WoWo", "WoWo", "NiOr"),
    ("F29", "", "", "SnSn"),
    ("I29", "", "1 0", "ShShWoWoSn"),
    ("F30", "Ce", "Ce", "NiNiPnPn"),
    ("I30", "", "Mt", "BeCe"),
    ("I30", "Mt" * 4, "Mt" * 5, "BeCeCeCeCe"),
    ("F31", "", "Jo", "GpGp"),
    ("I31", "CoCoCo", "CoCoCo", "NiPnPnPnPnWhWhWh"),
    ("I32", "WoPtGnShCl", "WoPtGnShCl", "Rq"),
    ("F33", "PtWo", "PtWoWn", "WnWn"),
    ("I33", "WoWoWo", "WoWoWo Be", "BeBe"),
    ("G34", "BoCeOrRq", "BoCeOrRq", WONDER),
    ("F35", "NiNi", "NiNi", "Rq"),
    ("F35", "Ni" * 5, "Ni" * 5, "RqRqRq"),
    ("I35", "NiNiWhRqOr", "NiNiWhRqOr", WONDER),
    ("I35", "PnPnPnPnPnWhWhRqCeNi", "PnPnPnPnPnWhWhRqCeNi", WONDER),
    ("F36", "Ce", "Ce Or", "Rq"),
    ("F36", "BoBo", "Bo Bo", "CeCe"),
    ("I36", "BoCe" * 2, "BoCe" * 2, "PnClRq" * 2),
    ("F37", "GnWoSwWo", "SwWoSwWo", "CeBoBo"),
    ("F38", "", "1 0 2 0 1 1", "BoBoBo"),
    ("I38", "Be", "Be BoCe", "BoCe"),
    ("G39", "MtMtCoCo", "MtMtCoCo", "BoOr" * 2),
    ("G39", "Mt" * 4 + "CoCo", "Mt" * 4 + "CoCo", "BoOr" * 2),
    ("G41", "Ni", "Ni Or", "Or"),
]

REFUSALS = [
    ("L01", "", "Gn", "takes no grain"),
    ("L02", "", "Cl", "produces either Gn or Sh"),
    ("G02", "GnGnWo", "GnGnWo Cl", "exactly 3 different goods, 3 tiles of 2 kinds paid"),
    ("G02", "GnShWo", "GnShWo Sn", "gives one of"),
    ("G02", "GnShWo", "GnShWo", "nothing was named"),
    ("F04", "GnSh", "GnSh", "takes no livestock"),
    ("F05", "FlFlFlWo", "FlFlFlWo", "needs 1½ energy for 3 flour, 1 paid"),
    ("F05", "FlWo", "FlWoBrBr", "needs 2 bread, 1 held"),
    ("G06", "PtSw", "PtSw", "needs 3 energy, 2½ paid"),
    ("G06", "Gn" * 6, "Gn" * 6, "takes no grain"),
    ("F08", "WoPtGnShCl", "WoPtGnShCl", "exactly 4 different goods"),
    ("I08", "", "BeWh", "gives one of Be, Wh"),
    ("F11", "", "Jo", "no choice of the joker"),
    ("G13", "Pn", "PnPn", "needs 2 coins, 1 held"),
    ("I15", "Bo", "Bo " + "Wo" * 8, "gives one of"),
    ("F17", "", "PnBo", "needs 1 coin, 0 held"),
    ("I29", "", "0 0", "no forest at 0,0"),
    ("I29", "", "1 0 2 0", "at most 1 forest"),
    ("I31", "Pt", "Pt", "takes no peat"),
    ("F33", "Co", "Co", "produces either Mt, Br or Wn"),
    ("F33", "Co", "CoMtJo", "no choice of the joker"),
    ("I35", "NiWhRqOr", "NiWhRqOr", "14 further points, 12 paid"),
    ("F36", "Ce", "Or Ce", "needs 1 ornament, 0 held"),
    ("F36", "BoBoBo", "Bo Bo Bo", "up to 2 tiles"),
    ("F38", "", "1 0 1 0", "no forest at 1,0"),
    ("I38", "Be", "Be CeCe", "worth 5 points, 6 named"),
    ("G41", "Ni", "Ni BoCe", "worth 4 points, 5 named"),
]

WITH_FOLLOW_UPS = {"G01", "F10", "I23", "F27", "I27", "G28", "F32", "I37", "F40", "I40"}


def with_building(id_, held="", **keys):
    config = f"4 {CARDS[id_].country or 'france'} long"
    return table(config, held=held, cards="" if CARDS[id_].is_basic else f"{id_}@3,1", **keys)


@pytest.mark.parametrize(("id_", "before", "parameters", "after"), USES)
def test_use(id_, before, parameters, after):
    state = play(with_building(id_, before), f"USE {id_} {parameters}")
    assert state.actor.goods == (goods(after) if isinstance(after, str) else after)


@pytest.mark.parametrize(("id_", "held", "parameters", "reason"), REFUSALS)
def test_refusal(id_, held, parameters, reason):
    refused(with_building(id_, held), f"USE {id_} {parameters}", reason)


def test_every_building_has_a_function_and_a_test():
    buildings = {id_ for id_, card in CARDS.items() if card.is_building}
    assert buildings == set(FUNCTIONS) == {id_ for id_, *_ in USES} | WITH_FOLLOW_UPS


def test_priory_reaches_any_prior_but_its_own():
    state = play(lay(table(), "G01@3,1", seat=1), "WITH_PRIOR; USE LR1; COMMIT")
    assert play(state, "USE G01; USE LR1 Jo").actor.goods[Good.CLAY] == 3
    refused(state, "USE G01; USE LR3", "no prior stands on")
    refused(state, "WITH_PRIOR; USE G01; USE G01", "not to itself")


@pytest.mark.parametrize(("id_", "gift"), [("F09", "Gp"), ("I10", "Ma")])
def test_garden_and_cottage_reach_a_free_neighbour_on_their_owners_land(id_, gift):
    state = lay(table(f"4 {CARDS[id_].country} long", held="Pn"), f"{id_}@3,1", seat=1)
    state = play(state, f"WORK_CONTRACT {id_} Pn; WITH_LAYBROTHER; USE {id_}")
    assert play(state, "USE LG2 Sh").actor.goods == goods(gift + "ShSh")
    refused(state, "USE LR2 Sh", "not beside")
    refused(state, "USE LG1", "not beside")
    state.seats[1].brothers += (state.progress.source._replace(space=(2, 1)),)
    refused(state, "USE LG2 Sh", "is occupied")


def test_garden_works_once_in_an_action():
    state = table(cards="F09@3,1 G01@3,0")
    refused(state, "WITH_PRIOR; USE F09; USE G01; USE F09", "only once in an action")


def test_carpentry_builds_on_the_freed_space_with_the_prior_bonus():
    state = play(with_building("F10", "Cl"), "USE F10 1 1; BUILD G07 1 1; USE G07")
    assert state.actor.goods == goods("CoPn")
    refused(with_building("F10", "Cl"), "USE F10; BUILD G07 3 0", "already taken")


def test_bathhouse_recalls_the_users_clergy_only():
    state = play(with_building("F23", "Pn"), "USE F23 Pn")
    assert state.actor.brothers == ()
    hired = lay(table(held="PnPn"), "F23@3,1", seat=1)
    hired = play(hired, "WORK_CONTRACT F23 Pn; WITH_PRIOR; USE F23 Pn")
    assert hired.seats[1].prior


def test_locutory_frees_the_prior_for_the_building_that_it_allows():
    state = with_building("I23", "PnPnCl")
    state = play(state, "WITH_PRIOR; USE I23 PnPn; BUILD G07 3 0; USE G07")
    assert (state.actor.goods, state.actor.prior.space) == (goods("CoPn"), (3, 0))


@pytest.mark.parametrize(("id_", "drink"), [("F27", "Wn"), ("I27", "Wh")])
def test_palace_and_manor_reach_an_occupied_building(id_, drink):
    state = holding(lay(table(f"4 {CARDS[id_].country} long"), f"{id_}@3,1", 1), drink, 1)
    state = play(state, "USE LR1; COMMIT")
    assert play(state, f"USE {id_} {drink}; USE LR1 Jo").actor.goods == goods("ClCl")
    refused(state, f"USE {id_} {drink}; USE LR3", "not occupied")
    refused(state, f"USE {id_}; USE LR1", "already taken")


def test_castle_builds_one_settlement():
    state = with_building("G28", "ShGnCoPnWo")
    assert play(state, "USE G28; SETTLE SR2 3 0 ShGnCo").actor.goods == goods("PnWo")
    refused(state, "USE G28; SETTLE SR2 3 0 ShGnCo; SETTLE SR1 1 0 PnWo", "through the Castle")


def test_calefactory_fells_once_and_cuts_once():
    state = play(with_building("F32", "Pn"), "USE F32 Pn; CUT_PEAT 0 0; FELL_TREES 1 0 Jo")
    assert state.actor.goods == goods("PtPtWoWo")
    refused(state, "FELL_TREES 2 0", "already taken")


def test_bulwark_takes_two_free_tiles_besides_the_turns_purchase():
    state = with_building("I37", "BoPnPnPn")
    state = play(state, "USE I37 Bo; BUY_PLOT 0 COAST; BUY_DISTRICT 2 HILLS")
    assert state.actor.goods == goods("PnPnPn")
    assert not play(state, "BUY_DISTRICT 3 HILLS").actor.goods


@pytest.mark.parametrize("id_", ["F40", "I40"])
def test_hospice_and_guesthouse_use_the_display(id_):
    state = play(with_building(id_), f"USE {id_}; USE G07")
    assert state.actor.goods == goods("CoPn")
    assert "G07" in shown(state)
    refused(with_building(id_), f"USE {id_}; USE LR1", "only a building in the display")


def test_garden_in_the_display_has_no_neighbours():
    refused(with_building("F40"), "USE F40; USE F09; USE LR2 Sh", "no neighbours")


def test_printing_office_removes_its_forests():
    state = play(with_building("F38"), "USE F38 1 0 1 1")
    assert state.actor.land.spaces_with(FOREST) == [(2, 0)]


@pytest.mark.parametrize(
    ("config", "points"), [("2 france short", 6), ("2 france long", 4), ("1 france long", 3)]
)
def test_brotherhood_pays_by_mode(config, points):
    state = table(config, held="Ni", cards="G41@3,1 G01@3,0")
    refused(state, "USE G41 Ni Rq", f"worth {points} points")


def test_only_eight_wonders_exist():
    state = with_building("G34", "BoCeOrRq")
    state.seats[1].goods = WONDER * 8
    refused(state, "USE G34 BoCeOrRq", "all 8 Wonders")


def test_a_quarry_on_a_mountain_is_beside_both_hillsides():
    state = lay(extend(table(held=""), "MOUNTAIN", 0), "F09@5,1 G22@6,0")
    assert play(state, "USE F09; USE G22").actor.goods == goods("GpSnSn")
