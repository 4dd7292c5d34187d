"""A user's program, written against release 0.1.0. It must run unchanged on every later one."""

import dataclasses

import hortus
from hortus.games.ora.puzzle import Puzzle, Task
from hortus.solver import results
from hortus.solver.limits import Budget, Limit, Progress
from hortus.solver.ora.layout.best import best_layout

QUICK = {"effort": 20, "workers": 1, "seed": 1}

game = hortus.load("leaves-midgame", rules="table", at=None)
assert isinstance(game, hortus.Position)
assert hortus.dumps(hortus.loads(hortus.dumps(game))) == hortus.dumps(game)

heard = []
advice = hortus.best(
    game, top=2, move="WV/PP 1,0", goal="win", portable=False, on_progress=heard.append, **QUICK
)
assert isinstance(advice, results.Advice)
assert [move.play for move in advice.moves if move.yours] == [("WV/PP 1,0",)]
assert all(move.expected <= move.bound and not move.exact for move in advice.moves)
assert isinstance(advice.moves[0].after, hortus.Position)
assert all(isinstance(progress, Progress) for progress in heard)
assert any(p.value and p.doing and p.bound is None and not p.compiling for p in heard)
assert (advice.interrupted, dataclasses.replace(advice, notes=()).notes) == (False, ())

finished = hortus.load("leaves-finished")
score = hortus.score(finished)
totals = [player.total for player in score.players]
assert score.finished
assert totals == [sum(player.parts.values()) for player in score.players]
assert hortus.verify(finished, totals).verdict == "confirmed"
assert hortus.verify(finished, claims=[total + 1 for total in totals]).verdict == "refuted"

review = hortus.review(hortus.load("leaves-finished", at=4), **QUICK)
assert len(review.turns) == 4
assert hortus.solve(hortus.missed_turn(review, rank=1), workers=1).status == "optimal"
playout = hortus.play(hortus.load("leaves-last-move"), goal="score", **QUICK)
assert hortus.score(playout.after).winners == playout.winners

records = {listing.name: listing.value for listing in hortus.library()}
for name in ("leaves-01-second-zone", "ora-01-first-settlement"):
    puzzle = hortus.load(name)
    solution = hortus.solve(puzzle, top=1, time=60, engine="search")
    assert (solution.status, solution.value, solution.bound) == ("optimal", *[records[name]] * 2)
    assert hortus.hint(puzzle, workers=1).hint == hortus.solve(puzzle, workers=1).steps[0]
    answer = "; ".join(solution.play) if puzzle.game == "leaves" else solution.board
    assert hortus.attempt(puzzle, answer).optimal is True
    assert hortus.bound(puzzle, horizon=None, time=60).players[0].bound == records[name]

made, its_answer = hortus.generate("leaves", size=1, seed=3, workers=1)
assert hortus.solve(made).value == its_answer.value

table = hortus.load("ora-midgame")
assert hortus.best(table, top=1, **QUICK).moves[0].play
holding = hortus.load("ora-01-first-settlement").holdings()[0]
assert best_layout(Task(holding.land, holding.goods, Puzzle()), Budget(Limit())).proved


def refusal(text):
    try:
        hortus.score(hortus.loads(text))
    except hortus.HortusError as error:
        return error


illegal = refusal('start = "WP/VY*"\nmoves = ["PP/OG* 2,0"]')
assert isinstance(illegal, hortus.IllegalError)
assert (illegal.player, illegal.move, illegal.text) == ("1", 1, "PP/OG* 2,0")
assert illegal.reason in str(illegal)
unreadable = refusal('game = "leaves"\nstart = "nonsense"')
assert isinstance(unreadable, hortus.InputError)
assert unreadable.place
assert unreadable.cause in str(unreadable)
assert issubclass(hortus.AmbiguousError, hortus.InputError)
