"""The generator of actions: sound, lazy, and complete up to dominated payments."""

import random
from itertools import islice, product

import pytest

from hortus.games.ora.actions import legal_actions, legal_steps, steps_by_kind
from hortus.games.ora.cards import CARDS, SETTLEMENTS
from hortus.games.ora.engine import after, apply, attempted
from hortus.games.ora.functions import FUNCTIONS
from hortus.games.ora.goods import NOTHING, Good, Goods
from hortus.games.ora.narration import describe
from hortus.games.ora.notation import Command, Verb, read_command
from hortus.games.ora.paying import left_after
from hortus.games.ora.payments import food_and_energy
from hortus.games.ora.replay import opening, replay_log
from hortus.games.ora.rules import KENNERSPIEL
from hortus.games.ora.trading import accepted_goods
from hortus.games.ora.uses import ways_to_use
from support.ora_games import ALL_MODES, random_log, recorded_games
from support.ora_tables import goods, lay, play, table


def loose(held):
    return held.plus(Good.FIVE_COINS, -held[Good.FIVE_COINS]).plus(
        Good.COIN, 5 * held[Good.FIVE_COINS]
    )


def as_good(held, other):
    """Whether free trades can turn `held` into at least `other`."""
    return left_after(loose(held), loose(other)) is not None


def dominates(state, other):
    rest = state.copy()
    for player, theirs in zip(rest.seats, other.seats, strict=True):
        if not as_good(player.goods, theirs.goods):
            return False
        player.goods = theirs.goods
    return rest == other


def outcomes(state, candidates):
    return filter(None, (attempted(state, commands) for commands in candidates))


def parts_of(held):
    """Every payment that can be named from these goods, with the trades that paying makes."""
    reach = held.plus(Good.STRAW, held[Good.GRAIN]).plus(Good.COIN, held.money - held[Good.COIN])
    kinds = [good for good, _ in reach.items()]
    for counts in product(*(range(reach[good] + 1) for good in kinds)):
        if left_after(held, part := Goods.of(dict(zip(kinds, counts, strict=True)))) is not None:
            yield part


TRADERS = [id_ for id_, f in FUNCTIONS.items() if accepted_goods(f) and not f.tile_by_tile]
OUTPUTS = {
    "G02": "Wo",
    "I15": "WoWoWoWoWoClClCl",
    "F33": "Mt",
    "I33": "Be",
    "I38": "Or",
    "G41": "Bo",
}


@pytest.mark.parametrize("id_", TRADERS)
def test_no_input_beats_the_generated_uses(id_):
    chance, country = random.Random(id_), CARDS[id_].country or "france"
    kinds = sorted(g for g in accepted_goods(FUNCTIONS[id_]) if g.country in (None, country))
    kinds = [good for good in kinds if good is not Good.WONDER]
    output = (goods(OUTPUTS[id_]),) if id_ in OUTPUTS else ()
    for _ in range(3):
        state = table(f"4 {country} long", cards=f"{id_}@3,1")
        state.actor.goods = held = Goods.from_tiles(chance.choices(kinds, k=6))
        generated = list(outcomes(state, ways_to_use(state, CARDS[id_])))
        named = ([Command(Verb.USE, id_, goods=(part, *output))] for part in parts_of(held) if part)
        for reached in outcomes(state, islice(named, 400)):
            assert any(dominates(ours, reached) for ours in generated), (held, reached.actor.goods)


@pytest.mark.parametrize("card", SETTLEMENTS[:6], ids=lambda card: card.id)
@pytest.mark.parametrize("held", ["GnGnGnShWoPtSwWnPn", "MtNiGnGnCoSwMaWo", "WhWhShGnGnGnPtPtWo"])
def test_settlement_payments_are_just_the_undominated_ones(card, held):
    held = goods(held)
    ours = [left_after(held, paid) for paid in food_and_energy(held, card.food, 2 * card.energy)]
    for part in parts_of(held):
        if part.food >= card.food and part.half_energy >= 2 * card.energy:
            assert any(as_good(left, left_after(held, part)) for left in ours)
    assert len(set(ours)) == len(ours)


def test_each_recorded_step_is_matched_or_beaten():
    for game in recorded_games()[::31]:
        state = opening(game["log"], KENNERSPIEL)
        for text in game["log"][2:]:
            command, before = read_command(text), state.copy()
            apply(state, command)
            if command.verb is Verb.USE and not state.warning:
                steps = ways_to_use(before, CARDS[command.card], command.colour)
                assert any(dominates(s, state) for s in outcomes(before, steps)), (game["id"], text)


def is_generated(state, command):
    """Whether some step is this command, but for its goods and a joker that it need not name."""
    wanted = (sorted(command.spaces), command.tile)
    for kind in steps_by_kind(state):
        for step in kind:
            ours = step.commands[-1]
            if (ours.card, ours.colour) != (command.card, command.colour):
                break
            if ours.verb is command.verb and (sorted(ours.spaces), ours.tile) == wanted:
                return True
    return False


def test_each_kind_of_recorded_command_is_generated():
    for game in recorded_games()[6::40]:
        state = opening(game["log"], KENNERSPIEL)
        for command in map(read_command, game["log"][2:]):
            assert command.verb is Verb.CONVERT or is_generated(state, command), str(command)
            apply(state, command)


def test_the_first_solo_action():
    # Pass; 3 forests and 2 moors, with or without the joker; and for each kind of clergyman the
    # Clay Mound and Cloister Office in 2 ways, and the Farmyard in 5.
    assert len(list(legal_actions(table("1 france long")))) == 1 + 10 + 2 * 9


def test_actions_replay_and_differ():
    state = table(held="WoClPnPnGnSh", cards="F09@3,1")
    actions = list(legal_actions(state))
    assert all(after(state, action.lines) == action.state for action in actions)
    assert len({action.state.key() for action in actions}) == len(actions)
    lines = {action.lines for action in actions}
    assert ("WORK_CONTRACT LG1 Pn",) in lines
    assert ("USE F09", "USE LR3", "BUY_PLOT 0 COAST", "COMMIT") in lines
    assert ("BUY_DISTRICT 2 PLAINS", "BUILD G07 1 2", "USE G07", "COMMIT") in lines
    assert not any("BUY" in str(action.lines) for action in legal_actions(state, buying=False))


def test_an_answer_to_a_contract_is_an_action_of_its_own():
    state = play(table(), "WORK_CONTRACT LG1 Pn")
    assert [a.lines for a in legal_actions(state)] == [("WITH_LAYBROTHER",), ("WITH_PRIOR",)]


def test_coins_are_changed_when_a_payment_needs_the_tile():
    state = table(held="PnPnPnPnPnWnWo", cards="G02@3,1")
    lines = {step.lines for step in legal_steps(state)}
    assert ("CONVERT PnPnPnPnPn", "USE G02 WoPnNi Cl") in lines


def test_the_round_tower_is_paid_with_changed_coins():
    state = table("4 ireland long", held="WhRqOr" + "Pn" * 10, cards="I35@3,1")
    assert any(step.state.actor.goods[Good.WONDER] for step in legal_steps(state))


def test_the_pilgrimage_site_spends_what_it_made():
    state = table(held="Ce", cards="F36@3,1")
    assert ("USE F36 Ce Or",) in {step.lines for step in legal_steps(state)}


def test_a_circle_of_buildings_ends():
    state = play(table(held="", cards="F40@3,1"), "WITH_PRIOR; USE F40; USE G01; USE F40")
    assert ("USE G07", "COMMIT") in {action.lines for action in legal_actions(state)}


def test_actions_come_lazily():
    state = lay(table(), "F25@3,1")
    state.actor.goods = Goods.of({good: 9 for good in Good if good is not Good.WONDER})
    assert len(list(islice(legal_actions(state), 50))) == 50


@pytest.mark.parametrize(("config", "rules"), ALL_MODES, ids=str)
def test_random_games_end_and_replay(config, rules):
    log = random_log(config, rules, seed=1)
    state = opening(log, rules)
    for text in log[2:]:
        apply(state, read_command(text))
        assert all(player.goods.covers(NOTHING) for player in state.seats)
    assert state.is_over
    assert replay_log(log, rules) == (state, ())
    assert describe(opening(log, rules), log[2:100]).endswith(".")


@pytest.mark.parametrize(
    ("commands", "words"),
    [
        ("COMMIT", "Pass."),
        ("FELL_TREES 1 0 Jo; COMMIT", "Fell trees at 1,0: take 2 wood by the joker."),
        ("WITH_PRIOR; USE LR2 Sh", "Put the prior on the Farmyard: take 2 livestock."),
        ("WORK_CONTRACT LG1 Pn", "Hire G's Clay Mound for 1 coin."),
        (
            "BUILD G07 3 0; USE G07 Pt; BUY_DISTRICT 2 HILLS; COMMIT",
            "Build the Peat Coal Kiln at 3,0 for 1 clay; put the prior on it: 1 peat for 1 coin, "
            "2 peat coal; buy a hills district in row 2 for 2 coins.",
        ),
    ],
)
def test_commands_in_words(commands, words):
    assert describe(table(), commands.split(";")) == words
