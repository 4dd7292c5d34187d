"""The sentences that the terminal and the pictures share."""

from collections.abc import Sequence
from string import ascii_uppercase

from hortus.games.words import counted
from hortus.solver.results import Advice, Attempt, PlayerLoss, RatedMove, Review, Solution, Turn

NO_CLEAR_LOSS = "No turn clearly lost points."
_LEAST_SHOWN = 0.05
"""A smaller difference would read as 0.0."""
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


def advice(answer: Advice) -> str:
    if answer.moves:
        return f"Best moves for player {answer.player}"
    if answer.interrupted:
        return f"The search was stopped before it had a move for player {answer.player}."
    return f"No move was found for player {answer.player}."


def rank_label(rank: int, moves: Sequence[RatedMove]) -> str:
    """The user's own moves may trail moves that are not listed, so at the end they are not ranked.

    Several of them go by letters.
    """
    ranked = max((n for n, move in enumerate(moves, 1) if not move.yours), default=1)
    if rank <= ranked:
        return str(rank)
    if len(moves) == ranked + 1:
        return "yours"
    laps, letter = divmod(rank - ranked - 1, len(ascii_uppercase))
    return ascii_uppercase[letter] * (laps + 1)


def ranked(rank: int, moves: Sequence[RatedMove]) -> str:
    move, label = moves[rank - 1], rank_label(rank, moves)
    if label.isdigit():
        return f"{rank}. {commands(move.play)}{'  (your move)' if move.yours else ''}"
    play = commands(move.play)
    return f"Your move: {play}" if label == "yours" else f"Your move {label}: {play}"


def close_call(moves: Sequence[RatedMove]) -> str:
    """The moves that the evidence cannot tell from the first, or nothing if it stands alone."""
    close = [rank_label(rank, moves) for rank, move in enumerate(moves, 1) if move.close]
    if not close:
        return ""
    listed = f"{', '.join(['1', *close[:-1]])} and {close[-1]}"
    if moves[0].exact and all(move.exact for move in moves if move.close):
        return f"Moves {listed} are equally good."
    return f"Too close to call: moves {listed}."


def rating(move: RatedMove, first: RatedMove) -> str:
    behind = first.expected - move.expected
    expected = estimate(move.expected, move.exact, move.margin)
    parts = [
        f"{move.gain:+} now",
        f"final {expected} (exact)" if move.exact else f"expect {expected}",
        f"{behind:.1f} behind" if behind >= _LEAST_SHOWN else None,
        _chance(move),
        None if move.bound is None or move.bound == move.expected else f"at most {move.bound}",
    ]
    return ", ".join(filter(None, parts))


def _chance(move: RatedMove) -> str | None:
    """Only a proof reads as 0% or 100%."""
    if move.win is None:
        return None
    percent = round(100 * move.win)
    if move.win in (0, 1) and move.exact and not move.win_margin:
        return f"wins {percent}%"
    shown = {0: "under 1%", 100: "over 99%"}.get(percent, f"{percent}%")
    if not move.win_margin:
        return f"wins {shown}"
    return f"wins {shown} ± {max(1, round(100 * move.win_margin))}"


def preparation(move: RatedMove) -> str:
    steps = " ".join(f"{step.rstrip('.')}." for step in move.prepares)
    return steps and f"Next: {steps}"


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
    verdict = {
        True: "Nothing beats it.",
        False: "More is possible.",
        None: "The search found nothing better, but has no proof.",
    }[attempt.optimal]
    whole = f"Your answer scores {attempt.value}. {verdict}"
    if attempt.complete or attempt.optimal:
        return whole
    prospect = {
        True: "The optimum is still in reach.",
        False: "The optimum is no longer in reach.",
        None: "The search could not tell whether the optimum is still in reach.",
    }[attempt.reachable]
    if attempt.optimal is None:
        return f"So far: {counted(attempt.value, 'point')}. {prospect}"
    return f"{whole} {prospect}"


def turns_of(player: PlayerLoss, review: Review) -> list[Turn]:
    """In the order of play."""
    return sorted((t for t in review.turns if t.player == player.name), key=lambda t: t.move)


def is_clear_loss(turn: Turn) -> bool:
    return turn.clear and turn.lost >= _LEAST_SHOWN


def clear_losses(review: Review) -> dict[int, Turn]:
    """Worst first, by the number that `--turn` takes."""
    return {rank: turn for rank, turn in enumerate(review.turns, 1) if is_clear_loss(turn)}


def player_loss(player: PlayerLoss, turns: Sequence[Turn]) -> str:
    if not turns:
        return f"{player.name}: no turn was reviewed."
    lost = estimate(player.lost, all(turn.exact for turn in turns), None)
    summary = player.summary or f"lost {lost} in {counted(len(turns), 'turn')}."
    return f"{player.name}: {summary}"


def loss(turn: Turn) -> str:
    lost = estimate(turn.lost, turn.exact, turn.margin)
    when = [
        turn.player,
        None if turn.round is None else f"round {turn.round}",
        None if turn.move == turn.round else f"move {turn.move}",
    ]
    return f"{', '.join(filter(None, when))}: lost {lost}{' (exact)' * turn.exact}"


def both_moves(turn: Turn) -> list[tuple[str, str]]:
    """The move that was played and the better one: each as it is typed, and in words."""
    return [
        (f"Played: {commands(turn.play)}", turn.words),
        (f"Better: {commands(turn.best)}", turn.best_words),
    ]


def winners(names: Sequence[str]) -> str:
    return f"{names[0]} wins." if len(names) == 1 else f"{' and '.join(names)} share the win."
