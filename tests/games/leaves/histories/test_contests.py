import random
from itertools import product

import pytest

from hortus.games.leaves.histories.contests import Contests
from hortus.games.leaves.histories.orders import Outcome
from hortus.games.leaves.table import winners, with_bonuses


def random_outcomes(rng):
    birds, floor = rng.randrange(2), rng.randrange(6)
    return {
        Outcome(floor + rng.randrange(2), birds, *rng.choices(range(3), k=3), rng.randint(1, 3))
        for _ in range(rng.randint(1, 4))
    }


def every_game(outcomes, contenders, holder):
    for picks in product(*outcomes):
        burly = min(contenders, key=lambda seat: (picks[seat].peak, seat), default=None)
        if holder in (None, burly):
            yield with_bonuses([pick.counts for pick in picks], burly)


def frozen(scores):
    return {tuple(parts.items()) for parts in scores}


@pytest.mark.parametrize("players", [1, 2, 3, 4])
def test_scores_winners_and_claims_are_those_of_every_combination(players):
    rng = random.Random(players)
    for _ in range(150):
        outcomes = [random_outcomes(rng) for _ in range(players)]
        contenders = rng.sample(range(players), rng.randint(0, players))
        holder = rng.choice([None, None, *contenders])
        games = list(every_game(outcomes, contenders, holder))
        contests = Contests(outcomes, contenders, holder)

        for seat, sheets in enumerate(contests.sheets):
            assert frozen(sheet.parts for sheet in sheets) == frozen(game[seat] for game in games)
        if not games:
            continue
        results = {tuple(winners(game)) for game in games}
        assert contests.winners() == (list(*results) if len(results) == 1 else None)

        totals = [sum(rng.choice(games)[seat].values()) for seat in range(players)]
        fitting = [game for game in games if [sum(own.values()) for own in game] == totals]
        found = contests.together(
            {
                seat: [sheet for sheet in sheets if sheet.rank[0] == totals[seat]]
                for seat, sheets in enumerate(contests.sheets)
            }
        )
        assert [sheet.parts for sheet in found] in fitting if found else not fitting
