"""The sentences that the terminal and the pictures share."""

from collections.abc import Sequence
from string import ascii_uppercase

from hortus.games.position import PUZZLE, Position
from hortus.languages import Phrase, all_of, figure, known_text, tr, trc, trn
from hortus.solver.results import (
    Advice,
    Attempt,
    Bounds,
    PlayerLoss,
    PlayerScore,
    RatedMove,
    Review,
    Solution,
    Turn,
)

NO_CLEAR_LOSS = Phrase("No turn clearly lost points.")
_LEAST_SHOWN = 0.05
"""A smaller difference would read as 0.0."""
_USEFUL_DROP = 0.25
"""Of the way from the position's ceiling down to a move's expected total."""
_CLINCHED = Phrase("{name} has clinched the win, alone or shared.")
_CLINCHED_BY_PASSING = Phrase("{name} has clinched the win, alone or shared: passing is enough.")
_PROVERS = {
    "cp-sat": Phrase("CP-SAT"),
    "search": Phrase("search"),
    "both": Phrase("CP-SAT and search"),
}


def title(position: Position) -> str:
    return known_text(PUZZLE, position.title or "")


def part_name(key: str) -> str:
    """A line of a score sheet, by its JSON key."""
    names = {
        "bees": trc("score", "bees"),
        "hummingbirds": trc("score", "hummingbirds"),
        "leaf": trc("score", "leaf"),
        "mushroom": trc("score", "mushroom"),
        "puddle": trc("score", "puddle"),
        "burly": trc("score", "burly"),
        "majority": trc("score", "majority"),
        "goods": trc("score", "goods"),
        "economic": trc("score", "economic"),
        "settlements": trc("score", "settlements"),
        "total": trc("score", "total"),
    }
    return names.get(key, key)


def labelled(label: str, words: str) -> str:
    return tr("{label}: {words}", label=label, words=words)


def commands(play: Sequence[str]) -> str:
    return "; ".join(play)


def points(number: float | None) -> str:
    return "?" if number is None else figure(round(number, 1) + 0)


def estimate(number: float, exact: bool, margin: float | None) -> str:
    if exact:
        return points(number)
    if margin is None:
        return tr("about {number:.1f}", number=float(number))
    return f"{figure(number, '.1f')} ± {figure(max(margin, 0.1), '.1f')}"


def totals(possible: Sequence[int]) -> str:
    """A set of numbers, with its runs joined: `3 to 6, 8`."""
    runs: list[list[int]] = []
    for total in possible:
        if runs and runs[-1][-1] == total - 1:
            runs[-1].append(total)
        else:
            runs.append([total])
    return ", ".join(
        span(run[0], run[-1]) if len(run) > 2 else ", ".join(map(str, run)) for run in runs
    )


def span(low: int, high: int) -> str:
    return tr("{low} to {high}", low=low, high=high)


def winners(names: Sequence[str], players: Sequence[PlayerScore]) -> str:
    if len(names) > 1:
        return tr("{names} share the win.", names=all_of(names))
    totals = {player.name: player.total for player in players}
    if (total := totals.pop(names[0])) is not None and total in totals.values():
        return tr("{name} wins on the tie-break.", name=names[0])
    return tr("{name} wins.", name=names[0])


def advice(answer: Advice) -> str:
    if answer.moves:
        return tr("Best moves for player {name}", name=answer.player)
    return tr("No move was found for player {name}.", name=answer.player)


def rank_label(rank: int, moves: Sequence[RatedMove]) -> str:
    """The user's own moves may trail moves that are not listed, so at the end they have letters."""
    ranked = max((n for n, move in enumerate(moves, 1) if not move.yours), default=1)
    if rank <= ranked:
        return str(rank)
    if len(moves) == ranked + 1:
        return trc("move", "yours")
    laps, letter = divmod(rank - ranked - 1, len(ascii_uppercase))
    return ascii_uppercase[letter] * (laps + 1)


def ranked(rank: int, moves: Sequence[RatedMove]) -> str:
    move, label = moves[rank - 1], rank_label(rank, moves)
    play = commands(move.play)
    if label.isdigit() and move.yours:
        return tr("{rank}. {play}  (your move)", rank=rank, play=play)
    if label.isdigit():
        return f"{rank}. {play}"
    if label.isupper():
        return tr("Your move {letter}: {play}", letter=label, play=play)
    return tr("Your move: {play}", play=play)


def close_call(moves: Sequence[RatedMove]) -> str:
    """The moves that the evidence cannot tell from the first, or nothing if it stands alone."""
    close = {rank_label(n, moves): move for n, move in enumerate(moves, 1) if move.close or n == 1}
    if len(close) < 2:
        return ""
    if all(move.exact for move in close.values()):
        return tr("Moves {moves} are equally good.", moves=all_of(close))
    return tr("Too close to call: moves {moves}.", moves=all_of(close))


def ceiling(answer: Advice) -> str:
    """Nothing where the first move's total is known to be all that it can reach."""
    if (
        answer.bound is None
        or not answer.moves
        or answer.moves[0].bound == answer.moves[0].expected
    ):
        return ""
    return tr("No move can lead to more than {bound}.", bound=answer.bound)


def rating(move: RatedMove, first: RatedMove, ceiling: int | None = None) -> str:
    """The `ceiling` is that of the position, which is told elsewhere."""
    behind = float(first.expected - move.expected)
    total = estimate(move.expected, move.exact, move.margin)
    parts = [
        tr("{gain:+} now", gain=move.gain),
        tr("final {total} (exact)", total=total)
        if move.exact
        else tr("expect {total}", total=total),
        behind >= _LEAST_SHOWN and tr("{behind:.1f} behind", behind=behind),
        move.win is not None and tr("wins {chance}", chance=_chance(move.win, move)),
        _has_own_ceiling(move, ceiling) and tr("at most {bound}", bound=move.bound),
    ]
    return ", ".join(part for part in parts if part)


def _has_own_ceiling(move: RatedMove, ceiling: int | None) -> bool:
    if move.bound is None or move.bound == move.expected:
        return False
    return ceiling is None or move.bound < ceiling - _USEFUL_DROP * (ceiling - move.expected)


def race(answer: Bounds) -> list[str]:
    """What is proved about the winner."""
    if len(answer.players) < 2:
        return []
    clinched = [player for player in answer.players if player.outcome == "clinched"]
    out = [player.name for player in answer.players if player.outcome == "eliminated"]
    sentences = [
        (
            _CLINCHED
            if player.bound_if_others_pass is None or player.now == player.bound
            else _CLINCHED_BY_PASSING
        )(name=player.name)
        for player in clinched
    ]
    if out:
        sentences.append(
            trn(
                "{names} is out of the race.",
                "{names} are out of the race.",
                len(out),
                names=all_of(out),
            )
        )
    return sentences or [tr("Nobody is proved to have clinched the win, or to be out of the race.")]


def _chance(win: float, move: RatedMove) -> str:
    """Only a proof reads as 0% or 100%."""
    percent = round(100 * win)
    if percent in (0, 100) and not (win in (0, 1) and move.exact and not move.win_margin):
        return tr("over 99%") if percent else tr("under 1%")
    if not move.win_margin:
        return tr("{percent}%", percent=percent)
    return tr("{percent}% ± {margin}", percent=percent, margin=max(1, round(100 * move.win_margin)))


def preparation(rank: int, move: RatedMove) -> list[str]:
    """All the steps of the first move and of the user's own. Of any other, the next one only."""
    steps = move.prepares if rank == 1 or move.yours else move.prepares[:1]
    return [tr("It prepares:"), *steps] if steps else []


def outcome(solution: Solution) -> str:
    prover = _PROVERS[solution.proved_by]() if solution.proved_by else None
    if solution.status == "optimal" and prover:
        sentence = Phrase("Optimal: {value}, proved by {prover} ({seconds:.2f} s).")
    elif solution.status == "optimal":
        sentence = Phrase("Optimal: {value} ({seconds:.2f} s).")
    elif solution.status == "feasible":
        sentence = Phrase("Best found: {value}; {ceiling} ({seconds:.2f} s).")
    elif solution.status == "unknown":
        sentence = Phrase("No answer was found in the time; {ceiling} ({seconds:.2f} s).")
    elif prover:
        sentence = Phrase("The puzzle has no answer, proved by {prover} ({seconds:.2f} s).")
    else:
        sentence = Phrase("The puzzle has no answer ({seconds:.2f} s).")
    bound = solution.bound
    ceiling = tr("no bound is known") if bound is None else tr("nothing beats {bound}", bound=bound)
    told = sentence(value=solution.value, prover=prover, ceiling=ceiling, seconds=solution.seconds)
    return f"{solution.preface} {told}" if solution.preface else told


def judgement(attempt: Attempt) -> str:
    whole = {
        True: Phrase("Your answer scores {value}. Nothing beats it."),
        False: Phrase("Your answer scores {value}. More is possible."),
        None: Phrase(
            "Your answer scores {value}. The search found nothing better, but has no proof."
        ),
    }[attempt.optimal](value=attempt.value)
    if attempt.complete or attempt.optimal:
        return whole
    so_far = trn("So far: {count} point.", "So far: {count} points.", attempt.value)
    prospect = {
        True: tr("The optimum is still in reach."),
        False: tr("The optimum is no longer in reach."),
        None: tr("The search could not tell whether the optimum is still in reach."),
    }[attempt.reachable]
    return f"{so_far if attempt.optimal is None else whole} {prospect}"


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
        return tr("{name}: no turn was reviewed.", name=player.name)
    if player.summary:
        return labelled(player.name, player.summary)
    return trn(
        "{name}: lost {points} in {count} turn.",
        "{name}: lost {points} in {count} turns.",
        len(turns),
        name=player.name,
        points=estimate(player.lost, all(turn.exact for turn in turns), None),
    )


def loss(turn: Turn) -> str:
    when = [
        turn.round is not None and tr("round {round}", round=turn.round),
        turn.move != turn.round and tr("move {move}", move=turn.move),
    ]
    sentence = (
        Phrase("{turn}: lost {points} (exact)") if turn.exact else Phrase("{turn}: lost {points}")
    )
    which = ", ".join([turn.player, *(part for part in when if part)])
    return sentence(turn=which, points=estimate(turn.lost, turn.exact, turn.margin))


def both_moves(turn: Turn) -> list[tuple[str, str]]:
    """The move that was played and the better one: each as it is typed, and in words."""
    return [
        (tr("Played: {play}", play=commands(turn.play)), turn.words),
        (tr("Better: {play}", play=commands(turn.best)), turn.best_words),
    ]
