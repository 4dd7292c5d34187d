"""`verify`: whether a game is legal, and whether its claimed scores can all be true."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace

from hortus.games.errors import IllegalError
from hortus.games.leaves.cards import KINDS
from hortus.games.leaves.histories.contests import Contests, Sheet
from hortus.games.leaves.histories.histories import Histories, histories_of, seat_order_notes
from hortus.games.leaves.notation import Move
from hortus.games.leaves.phrases import either, listing
from hortus.games.leaves.position import LeavesPosition, Player
from hortus.games.leaves.replay import replay
from hortus.games.leaves.table import BURLY_POINTS, MAJORITY_POINTS, Parts
from hortus.games.position import Claim
from hortus.solver.claims import claims_in_force, illegal_game, worst
from hortus.solver.leaves.score import player_score
from hortus.solver.results import PlayerVerdict, Verification

_BONUSES = ("burly", "majority")

Wanted = dict[int, set[Sheet]]
"""For some seats, the sheets that bear out their claim."""


def verify(position: LeavesPosition, claims: Sequence[int | None] | None = None) -> Verification:
    """`claims` are totals that stand in for the file's claims."""
    in_force = claims_in_force([player.claim for player in position.players], claims)
    try:
        histories = histories_of(position)
    except IllegalError as error:
        return illegal_game(position.game, position.names, in_force, error)

    verdicts: list[PlayerVerdict] = []
    wanted: Wanted = {}
    for seat, claim in enumerate(in_force):
        scores = list(_scores(histories, seat, claim or {}))
        verdicts.append(_judge(position.players[seat], claim or {}, [own for _, own in scores]))
        if verdicts[seat].verdict == "possible":
            wanted[seat] = {sheet for sheet, parts in scores if _bears_out(parts, claim or {})}

    while wanted and (sheets := histories.contests.together(wanted)) is None:
        clash = _clash(histories.contests, wanted)
        for seat in clash:
            others = listing([f"player {position.names[s]}" for s in clash if s != seat])
            reason = f"this is possible alone, but not together with the claim of {others}"
            verdicts[seat] = replace(verdicts[seat], verdict="refuted", reason=reason)
            del wanted[seat]
    if wanted and sheets:
        for seat, moves in enumerate(_witness(position, histories, sheets)):
            if verdicts[seat].verdict != "refuted":
                verdicts[seat] = replace(verdicts[seat], moves=tuple(map(str, moves)))

    notes = (*seat_order_notes(position), *_trust_notes(in_force))
    return Verification(
        game=position.game, verdict=worst(verdicts), players=tuple(verdicts), notes=notes
    )


def _scores(histories: Histories, seat: int, claim: Claim) -> Iterator[tuple[Sheet, Parts]]:
    """Every score that a seat may have. A lone garden has the bonuses it lists, if it can."""
    for sheet in histories.contests.sheets[seat]:
        parts = sheet.parts
        if len(histories.pasts) > 1:
            yield sheet, parts
            continue
        kinds = sum(parts[kind] > 0 for kind in KINDS)
        plausible = {
            "burly": [0, BURLY_POINTS] if histories.contenders else [0],
            "majority": [MAJORITY_POINTS * won for won in range(kinds + 1)],
        }
        burlies, majorities = (_trusted(claim.get(name, 0), plausible[name]) for name in _BONUSES)
        for burly in burlies:
            for majority in majorities:
                yield sheet, {**parts, "burly": burly, "majority": majority}


def _trusted(claimed: int, plausible: list[int]) -> list[int]:
    """A value that cannot be true gives way to all those that could, so that they are named."""
    return [claimed] if claimed in plausible else plausible


def _trust_notes(claims: Sequence[Claim | None]) -> Iterator[str]:
    listed = [name for name in _BONUSES if len(claims) == 1 and (claims[0] or {}).get(name)]
    if listed:
        yield f"With no rival's garden to compare, the claimed {listing(listed)} is taken on trust."


def _judge(player: Player, claim: Claim, scores: Sequence[Parts]) -> PlayerVerdict:
    """One claim by itself."""
    score = player_score(player, scores)
    verdict = PlayerVerdict(
        name=player.name,
        claim=claim.get("total"),
        total=score.total,
        totals=score.totals,
        verdict="confirmed",
        reason=None if claim else "nothing was claimed",
    )
    holds = [_bears_out(parts, claim) for parts in scores]
    if all(holds):
        return verdict
    if any(holds):
        return replace(verdict, verdict="possible", reason="some orders of play give this")
    return replace(verdict, verdict="refuted", reason=_faults(claim, scores))


def _points(parts: Parts, name: str) -> int:
    return sum(parts.values()) if name == "total" else parts[name]


def _bears_out(parts: Parts, claim: Claim) -> bool:
    return all(_points(parts, name) == points for name, points in claim.items())


def _faults(claim: Claim, scores: Sequence[Parts]) -> str:
    """The claimed values that are off, or else the first that those before it rule out."""

    def fault(name: str, among: Iterable[Parts]) -> str | None:
        values = {_points(parts, name) for parts in among}
        verb = "is" if len(values) == 1 else "can be"
        return (
            None if claim[name] in values else f"{name} {verb} {either(values)}, not {claim[name]}"
        )

    if faults := [found for name in claim if (found := fault(name, scores))]:
        return "; ".join(faults)
    granted: dict[str, int] = {}
    for name in sorted(claim, key=lambda name: name == "total"):
        if found := fault(name, (parts for parts in scores if _bears_out(parts, granted))):
            return f"with {listing([f'{part} {n}' for part, n in granted.items()])}, {found}"
        granted[name] = claim[name]
    raise AssertionError("the claim holds")


def _clash(contests: Contests, wanted: Mapping[int, set[Sheet]]) -> list[int]:
    """Seats whose claims cannot hold together, of which none can be spared."""
    clash = dict(wanted)
    for seat in wanted:
        rest = {other: sheets for other, sheets in clash.items() if other != seat}
        if contests.together(rest) is None:
            clash = rest
    return list(clash)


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
