"""Whatever a game can reach in the middle of an action passes for one that could arise."""

import random
from itertools import islice

import pytest

from hortus.games.errors import InputError
from hortus.games.ora.actions import steps_by_kind
from hortus.games.ora.notation import COMMIT
from hortus.games.ora.rules import KENNERSPIEL, PRINTED
from hortus.games.ora.state import FollowUp, Progress
from hortus.games.ora.underway import check_underway
from support.ora_tables import extend, holding, lay, passed_to, play, table

CHAINS = {
    "france": ("G01", "F09", "F10", "F23", "F27", "G28", "F32", "F40"),
    "ireland": ("G01", "I10", "I23", "I27", "G28", "I37", "I40"),
}
SPACES = ["3,0", "3,1", "1,2", "2,2", "3,2", "4,2"]


def crowded(country, rules, round_, chance):
    """The buildings that lead to more stand close together, and one stays in the display."""
    state = passed_to(table(f"4 {country} long", rules), 24).copy()
    cards = chance.sample(CHAINS[country], len(CHAINS[country]) - 1)
    for seat in range(4):
        drink = "Wn" if country == "france" else "Wh"
        holding(extend(state, "PLAINS", 2, seat), f"Ni{drink}WoClSnGnShBo" * 6, seat)
    lay(state, " ".join(map("@".join, zip(cards[:5], SPACES, strict=False))))
    lay(state, " ".join(map("@".join, zip(cards[5:], SPACES, strict=False))), seat=1)
    return state if round_ == 24 else passed_to(state, 25, "bonus")


def walk(state, chance, steps):
    for _ in range(steps):
        groups = [found for kind in steps_by_kind(state) if (found := list(islice(kind, 3)))]
        leading_on = [g for g in groups if g[0].state.progress.offers - {FollowUp.USE_NEW}]
        group = chance.choice(leading_on if leading_on and chance.random() < 0.7 else groups)
        step = chance.choice(group)
        state = step.state
        if step.commands == (COMMIT,) and state.phase == "settlement":
            return
        yield state


@pytest.mark.parametrize("rules", [PRINTED, KENNERSPIEL], ids=str)
@pytest.mark.parametrize("country", CHAINS)
def test_long_chains_of_follow_ups_can_all_be_typed(country, rules):
    chance, offered = random.Random(country), set()
    for number in range(4):
        for state in walk(crowded(country, rules, 24 + number % 2, chance), chance, 25):
            check_underway(state)
            offered |= state.progress.offers
    assert len(offered) >= 7


def test_a_garden_with_no_clergyman_worked_only_if_it_leads_to_a_recall():
    state = extend(table(held="Pn"), "PLAINS", 2)
    beside = play(lay(state.copy(), "F09@3,1 F23@3,0"), "USE F09; USE F23 Pn")
    check_underway(beside)
    apart = lay(state, "F09@3,1 F23@4,2")
    apart.progress = Progress(acted=True, neighbour_used=True)
    with pytest.raises(InputError, match="no Cloister Garden or Cottage can have worked"):
        check_underway(apart)
