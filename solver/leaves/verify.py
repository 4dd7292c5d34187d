"""`verify`: whether a game is legal, and whether its claimed scores can all be true."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import product

from hortus.games.errors import IllegalError
from hortus.games.leaves.histories.contests import Sheet
from hortus.games.leaves.histories.histories import Histories, histories_of
from hortus.games.leaves.notation import Move
from hortus.games.leaves.notes import file_notes
from hortus.games.leaves.phrases import part_name
from hortus.games.leaves.position import LeavesPosition, Player
from hortus.games.leaves.replay import replay
from hortus.games.leaves.table import Parts
from hortus.games.position import Claim
from hortus.languages import all_of, tr, trn
from hortus.solver.claims import (
    bears_out,
    claims_in_force,
    illegal_game,
    judge,
    recount_notes,
    worst,
)
from hortus.solver.leaves.disputes import (
    BONUSES,
    Wanted,
    clash_among,
    conflict_notes,
    lone_notes,
    plausible_bonuses,
)
from hortus.solver.leaves.score import player_score, tie_break_notes
from hortus.solver.results import PlayerVerdict, Verification


def verify(position: LeavesPosition, claims: Sequence[int | None] | None = None) -> Verification:
    """`claims` are totals that stand in for the file's claims."""
    in_force = claims_in_force([player.claim for player in position.players], claims)
    try:
        histories = histories_of(position)
    except IllegalError as error:
        return illegal_game(position.game, position.names, in_force, error)

    claimed = [claim or {} for claim in in_force]
    verdicts: list[PlayerVerdict] = []
    wanted: dict[int, set[Sheet]] = {}
    notes: list[str] = []
    for seat, (player, claim) in enumerate(zip(position.players, claimed, strict=True)):
        sheets = list(_scores(histories, seat, claim))
        scores = [parts for _, parts in sheets]
        verdict = judge(player_score(player, scores), claim, scores, part_name)
        verdicts.append(verdict)
        if verdict.verdict == "possible":
            wanted[seat] = {sheet for sheet, parts in sheets if bears_out(parts, claim)}
        if len(claimed) == 1 and _may_lack_bonuses(verdict, claim, scores):
            notes += lone_notes(claim, scores, bool(histories.contenders))
        notes += recount_notes(verdict, scores, part_name)

    clashes = _clashes(histories, wanted)
    clashing = {seat: position.names[seat] for clash in clashes for seat in clash}
    if clashing:
        notes += conflict_notes(histories.contests, wanted, claimed, clashing)
    for clash in clashes:
        for seat in clash:
            verdicts[seat] = _in_conflict(verdicts[seat], [clashing[s] for s in clash if s != seat])
    holding = {seat: own for seat, own in wanted.items() if seat not in clashing}
    if holding and (game := histories.contests.together(holding)):
        for seat, moves in enumerate(_witness(position, histories, game)):
            if verdicts[seat].verdict != "refuted":
                verdicts[seat] = replace(verdicts[seat], moves=tuple(map(str, moves)))

    if histories.table.finished and not clashing:
        notes += tie_break_notes(position.names, _scores_left(histories, wanted))
    notes += (*file_notes(position), *_trust_notes(claimed))
    return Verification(
        game=position.game, verdict=worst(verdicts), players=tuple(verdicts), notes=tuple(notes)
    )


def _scores(histories: Histories, seat: int, claim: Claim) -> Iterator[tuple[Sheet, Parts]]:
    """Every score that a seat may have. A lone garden has the bonuses it lists, if it can."""
    for sheet in histories.contests.sheets[seat]:
        parts = sheet.parts
        if len(histories.pasts) > 1:
            yield sheet, parts
            continue
        plausible = plausible_bonuses(parts, bool(histories.contenders))
        for points in product(*(_trusted(claim.get(name, 0), plausible[name]) for name in BONUSES)):
            yield sheet, {**parts, **dict(zip(BONUSES, points, strict=True))}


def _trusted(claimed: int, plausible: list[int]) -> list[int]:
    """A value that cannot be true gives way to all those that could, so that they are named."""
    return [claimed] if claimed in plausible else plausible


def _trust_notes(claims: Sequence[Claim]) -> Iterator[str]:
    if listed := [part_name(name) for name in BONUSES if len(claims) == 1 and claims[0].get(name)]:
        yield tr(
            "With no rival's garden to compare, the claimed {bonuses} is taken on trust.",
            bonuses=all_of(listed),
        )


def _may_lack_bonuses(verdict: PlayerVerdict, claim: Claim, scores: Sequence[Parts]) -> bool:
    """Whether a claim is refuted for a total above some that the garden has by itself."""
    lowest = min(sum(parts.values()) for parts in scores)
    return verdict.verdict == "refuted" and claim.get("total", lowest) > lowest


def _clashes(histories: Histories, wanted: Wanted) -> list[list[int]]:
    """Groups of seats whose claims cannot hold together. The other claims can."""
    left, clashes = dict(wanted), []
    while left and histories.contests.together(left) is None:
        clashes.append(clash_among(histories.contests, left))
        left = {seat: own for seat, own in left.items() if seat not in clashes[-1]}
    return clashes


def _in_conflict(verdict: PlayerVerdict, rivals: Sequence[str]) -> PlayerVerdict:
    reason = trn(
        "this is possible alone, but not together with the claim of player {names}",
        "this is possible alone, but not together with the claims of players {names}",
        len(rivals),
        names=all_of(rivals),
    )
    return replace(verdict, verdict="refuted", reason=reason, in_conflict=True)


def _scores_left(histories: Histories, wanted: Wanted) -> list[list[Parts]]:
    """For each seat, the scores that it may have if its possible claim is true."""
    return [
        [sheet.parts for sheet in wanted.get(seat, own)]
        for seat, own in enumerate(histories.contests.sheets)
    ]


def _witness(
    position: LeavesPosition, histories: Histories, sheets: Sequence[Sheet]
) -> list[list[Move]]:
    """Each player's moves from the start tile on, checked as one game by the plain rules."""
    lines = [
        past.history(sheet.outcome)[0] for past, sheet in zip(histories.pasts, sheets, strict=True)
    ]
    players = tuple(
        Player(name=past.player.name, start=past.start_tile, moves=tuple(line))
        for past, line in zip(histories.pasts, lines, strict=True)
    )
    table, _ = replay(LeavesPosition(players=players, cards=position.cards, rules=position.rules))
    if table.parts() != [sheet.parts for sheet in sheets]:
        raise AssertionError(f"the orders found give {table.parts()}, which was not claimed")
    return lines
