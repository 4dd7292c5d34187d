"""Planning a player's last decisions: a beam search to the end, in which the others pass.

The network overlooks what takes two or three actions, such as goods fetched for a Wonder. The
beam ends in real totals, so it finds these. The player's last plan is always among the lines tried,
so a narrow beam keeps what a wide one has found, for as long as the others leave it possible.
"""

from hortus.solver.jit.decorators import helper
from hortus.solver.jit.intrinsics import Ints, copy, count, uniform
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.rating import rate_moves
from hortus.solver.ora.kernel.records import Record
from hortus.solver.ora.kernel.steps import KIND_MASK, PLACE, move_on, play_move

_CROWDING = 5.0
"""The points by which a move falls back if a better one does the same with the same cards."""
_FEWEST_IDEAS = 8
"""No idea takes more than such a part of a level, however high the network rates it."""
_INCUMBENT = 1000.0
"""Added to the merit of the line that follows the last plan. It is then the beam's first."""


@helper
def is_planned(rules: Record, game: Record, plan: Record) -> bool:
    """Whether the end is certain, and within the horizon of the player who acts."""
    if not plan.width:
        return False
    end = game.end
    if rules.end_display >= 0 and end == rules.last_moment:
        if count(game.display) > rules.end_display:
            return False
        for index in range(game.moment, end):
            if rules.moments[index].ends_in:
                end = min(end, index + rules.moments[index].ends_in)
    left = 0
    for index in range(game.moment, end):
        left += rules.moments[index].seat == game.actor
    return bool(1 < left <= plan.horizon)


@helper
def plan_ahead(
    rules: Record, net: Record, game: Record, work: Record, seed: Ints, noise: float, stop: Ints
) -> int:
    """Replace the plan of the player who acts. Return how many moves were rated."""
    plan, beam = work.plans[game.actor], work.beam
    copy(beam.generations[0].games[0], game)
    size, depth, rated = 1, 0, 0
    while depth < r.LONGEST_PLAN:
        games, kept = beam.generations[depth % 2].games, beam.levels[depth].choices
        moment, length = _next_moment(games, size), 0
        if moment < 0:
            break
        for parent in range(1 if stop[0] else size):
            if games[parent].moment == moment:
                found = rate_moves(rules, net, games[parent], work)
                rated += found
                beam.entering.idea = beam.levels[max(0, depth - 1)].choices[parent].idea
                length = _keep_best(work, plan, games, parent, found, kept, length, seed, noise)
            else:
                waiting = beam.entering
                copy(waiting, beam.levels[depth - 1].choices[parent])
                waiting.move.steps[0], waiting.move.parent = 0, parent
                length = _insert(kept, length, plan.width, waiting)
        for rank in range(length):
            child = beam.generations[1 - depth % 2].games[rank]
            copy(child, games[kept[rank].move.parent])
            if kept[rank].move.steps[0]:
                play_move(rules, child, kept[rank].move, work.ranked)
                move_on(rules, child)
                while child.moment < child.end and child.actor != game.actor:
                    child.stage = r.DONE
                    move_on(rules, child)
        size, depth = length, depth + 1
    _trace_back(beam, depth, size, plan)
    return rated


@helper
def _next_moment(games: Record, size: int) -> int:
    """The earliest at which one of the games stands, or -1 if all are over."""
    earliest = -1
    for rank in range(size):
        game = games[rank]
        if game.moment < game.end and (earliest < 0 or game.moment < earliest):
            earliest = game.moment
    return earliest


@helper
def _keep_best(
    work: Record,
    plan: Record,
    games: Record,
    parent: int,
    found: int,
    kept: Record,
    length: int,
    seed: Ints,
    noise: float,
) -> int:
    """Let one game's moves into the beam's next level, and return its new length."""
    leaders, entering = work.beam.leaders, work.beam.entering
    entering.moment, entering.stage = games[parent].moment, games[parent].stage
    for index in range(found):
        leaders[_idea(work.moves[index])] = index
    for index in range(found):
        idea = _idea(work.moves[index])
        if work.moves[index].value > work.moves[leaders[idea]].value:
            leaders[idea] = index
    incumbent = -1 if parent else _as_planned(work, found, plan, entering)
    for index in range(found):
        move = work.moves[index]
        merit = move.value - _CROWDING * (leaders[_idea(move)] != index) + noise * uniform(seed)
        merit += _INCUMBENT * (index == incumbent)
        if length < plan.width or merit > kept[length - 1].merit:
            copy(entering.move, move)
            entering.merit, entering.move.parent = merit, parent
            if entering.stage != r.LAND_PURCHASE:
                entering.idea = _idea(move)
            length = _insert(kept, length, plan.width, entering)
    return length


@helper
def _idea(move: Record) -> int:
    """The kind and card of a move's last step, land aside. Chains to one building are one idea."""
    idea = 0
    for step in move.steps:
        if step & KIND_MASK > r.BUY:
            idea = step & (1 << PLACE) - 1
    return idea


@helper
def _as_planned(work: Record, found: int, plan: Record, now: Record) -> int:
    """The move that the plan has for this decision. Failing that, the one of the highest value."""
    best = 0
    for index in range(found):
        if work.moves[index].value > work.moves[best].value:
            best = index
    for at in range(plan.length):
        planned = plan.line[at]
        if planned.moment == now.moment and planned.stage == now.stage:
            for index in range(found):
                same = 0
                while same < r.MOST_STEPS and (
                    work.moves[index].steps[same] == planned.move.steps[same]
                ):
                    same += 1
                if same == r.MOST_STEPS:
                    return index
    return best


@helper
def _insert(kept: Record, length: int, width: int, entry: Record) -> int:
    """Keep the level in order of merit, with one entry for each key. Return its new length."""
    at, alike = min(length, width - 1), 0
    for rank in range(length):
        if kept[rank].move.key == entry.move.key and kept[rank].move.value >= entry.move.value:
            at = rank
            break
        if kept[rank].idea == entry.idea:
            alike += 1
            if alike > width // _FEWEST_IDEAS:
                at = rank
                break
    if at < length and kept[at].merit >= entry.merit:
        return length
    length += at == length
    while at and kept[at - 1].merit < entry.merit:
        copy(kept[at], kept[at - 1])
        at -= 1
    copy(kept[at], entry)
    return length


@helper
def _trace_back(beam: Record, depth: int, size: int, plan: Record) -> None:
    """Make a plan of the line that ends highest."""
    last, rank = beam.levels[depth - 1].choices, 0
    for other in range(size):
        if last[other].move.value > last[rank].move.value:
            rank = other
    plan.total, plan.length, plan.played = last[rank].move.value, 0, 0
    for level in range(depth - 1, -1, -1):
        entry = beam.levels[level].choices[rank]
        if entry.move.steps[0]:
            copy(plan.line[plan.length], entry)
            plan.length += 1
        rank = entry.move.parent
