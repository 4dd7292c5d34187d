"""The sentences that the terminal and the pictures share."""

from collections.abc import Sequence

from hortus.solver.results import Attempt, RatedMove, Solution, Turn

_PROVERS = {"cp-sat": "CP-SAT", "search": "search", "both": "CP-SAT and search"}


def commands(play: Sequence[str]) -> str:
    return "; ".join(play)


def figure(number: float | None) -> str:
    return "?" if number is None else f"{round(number, 1) + 0:g}"


def estimate(number: float, exact: bool, margin: float | None) -> str:
    if exact:
        return figure(number)
    return f"about {number:.1f}" if margin is None else f"{number:.1f} ± {margin:.1f}"


def totals(possible: Sequence[int]) -> str:
    """A set of numbers, with its runs joined: `3 to 6, 8`."""
    runs: list[list[int]] = []
    for total in possible:
        if runs and runs[-1][-1] == total - 1:
            runs[-1].append(total)
        else:
            runs.append([total])
    return ", ".join(
        f"{run[0]} to {run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs
    )


def ranked(rank: int, moves: Sequence[RatedMove]) -> str:
    """The user's own move may trail moves that are not listed, so at the end it has no number."""
    move = moves[rank - 1]
    if move.yours and rank == len(moves) > 1:
        return f"Your move: {commands(move.play)}"
    return f"{rank}. {commands(move.play)}{'  (your move)' if move.yours else ''}"


def rating(move: RatedMove, first: RatedMove) -> str:
    behind = first.expected - move.expected
    expected = estimate(move.expected, move.exact, move.margin)
    parts = [
        f"{move.gain:+} now",
        f"final {expected} (exact)" if move.exact else f"expect {expected}",
        f"{behind:.1f} behind" if behind >= 0.05 else None,
        None if move.win is None else f"wins {move.win:.0%}",
        None if move.bound is None or move.bound == move.expected else f"at most {move.bound}",
    ]
    return ", ".join(filter(None, parts))


def outcome(solution: Solution) -> str:
    proof = f", proved by {_PROVERS[solution.proved_by]}" if solution.proved_by else ""
    ceiling = "no bound is known" if solution.bound is None else f"nothing beats {solution.bound}"
    sentences = {
        "optimal": f"Optimal: {solution.value}{proof}",
        "feasible": f"Best found: {solution.value}; {ceiling}",
        "infeasible": f"The puzzle has no answer{proof}",
        "unknown": f"No answer was found in the time; {ceiling}",
    }
    return f"{sentences[solution.status]} ({solution.seconds:.2f} s)."


def judgement(attempt: Attempt) -> str:
    sentences = {
        True: "Nothing beats it.",
        False: "More is possible.",
        None: "The search found nothing better, but has no proof.",
    }
    return f"Your answer scores {attempt.value}. {sentences[attempt.optimal]}"


def loss(turn: Turn) -> str:
    lost = estimate(turn.lost, turn.exact, turn.margin)
    return f"{turn.player}, move {turn.move}: lost {lost}{' (exact)' * turn.exact}"


def winners(names: Sequence[str]) -> str:
    return f"{names[0]} wins." if len(names) == 1 else f"{' and '.join(names)} share the win."
