"""One sentence on how two moves differ. It states only what the search has counted."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import reduce

from hortus.games.ora.cards import FOREST, MOOR, Terrain
from hortus.games.ora.land import space_name
from hortus.games.ora.paying import as_coins
from hortus.games.ora.scoring import PARTS
from hortus.games.ora.state import Player
from hortus.languages import Phrase, Plural, all_of, noun, tr, trn
from hortus.solver.ora.search.prospects import Feat, Prospect

_MORE = {
    "goods": Plural("{count} more point from goods", "{count} more points from goods"),
    "economic": Plural("{count} more economic point", "{count} more economic points"),
    "settlements": Plural(
        "{count} more point from settlements", "{count} more points from settlements"
    ),
}
_FEWER = {
    "goods": Plural("{count} fewer point from goods", "{count} fewer points from goods"),
    "economic": Plural("{count} fewer economic point", "{count} fewer economic points"),
    "settlements": Plural(
        "{count} fewer point from settlements", "{count} fewer points from settlements"
    ),
}
_RIVAL_HIGHER = Plural(
    "the best rival ends about {count} point higher",
    "the best rival ends about {count} points higher",
)
_RIVAL_LOWER = Plural(
    "the best rival ends about {count} point lower",
    "the best rival ends about {count} points lower",
)
_NO_CAUSE = Phrase("no single cause stands out")
_GUESSED = Phrase("its total is only a guess")
_PART_ERRORS, _FEAT_ERRORS = 2.5, 3.0
"""A difference is named if it is so many standard errors. There are many feats to choose from."""
_FEWEST_GAMES, _LEAST_SHARE, _LEAST_RIVAL_POINTS = 6, 0.25, 2


def compared(moves: Sequence[tuple[Prospect, float]]) -> list[str]:
    """For prospects and totals, best first: each against the first, and that against the second."""
    if len(moves) == 1:
        return [tr("The search rated no other move to compare it with.")]
    later = [why(*move, *moves[0], tr("the first move")) for move in moves[1:]]
    return [why(*moves[0], *moves[1], tr("the second move")), *later]


def why(own: Prospect, total: float, other: Prospect, other_total: float, name: str) -> str:
    """How the move with the first prospect differs from the other, which is called `name`.

    Only what goes the same way as the totals is given as a cause. The rest is conceded.
    """
    parts, other_parts = own.parts_of(total), other.parts_of(other_total)
    gaps = {part: parts[part] - other_parts[part] for part in PARTS}
    lead = round(total - other_total)
    ending = _ending(own, other, gaps, lead)
    result, cause = ending or _in_all(lead), _feat(own, other, lead)
    at_once, explains = _at_once(own.now, other.now, lead)
    doubt = None if own.games or own.is_plan else _GUESSED()
    clauses = [result, cause or at_once, doubt]
    if lead and not (cause or (at_once and explains)):
        conceded = tr("{result}, although {fact}", result=result, fact=at_once)
        clauses = [conceded if at_once else result, None if ending else doubt or _NO_CAUSE()]
    if said := [clause for clause in (*clauses, _rival(own, other)) if clause]:
        joined = reduce(lambda first, then: tr("{first}; {then}", first=first, then=then), said)
        return tr("Compared with {move}, {result}.", move=name, result=joined)
    return tr(
        "It leaves the same goods and score as {move}, and no clear difference shows later.",
        move=name,
    )


def _in_all(gap: int) -> str | None:
    if gap > 0:
        return trn("it is rated {count} point higher", "it is rated {count} points higher", gap)
    if gap < 0:
        return trn("it is rated {count} point lower", "it is rated {count} points lower", -gap)
    return None


def _are_comparable(own: Prospect, other: Prospect) -> bool:
    return (own.is_plan and other.is_plan) or min(own.games, other.games) >= _FEWEST_GAMES


def _ending(own: Prospect, other: Prospect, gaps: Mapping[str, float], lead: int) -> str | None:
    """The final parts that differ clearly, the largest first, if one of them explains the lead."""
    if not _are_comparable(own, other):
        return None
    errors = dict(zip(PARTS, map(math.hypot, own.errors, other.errors), strict=True))
    clear = [part for part in PARTS if abs(gaps[part]) >= max(1, _PART_ERRORS * errors[part])]
    clear.sort(key=lambda part: -abs(gaps[part]))
    way = lead or (gaps[clear[0]] if clear else 0)
    changes = all_of(_change(gaps[part], part) for part in clear if gaps[part] * way > 0)
    if not changes:
        return None
    if offsets := all_of(_change(gaps[part], part) for part in clear if gaps[part] * way < 0):
        changes = tr("{changes}, but {offsets}", changes=changes, offsets=offsets)
    if own.is_plan:
        return tr("its plan ends with {changes}", changes=changes)
    return tr("it should end with about {changes}", changes=changes)


def _change(gap: float, part: str) -> str:
    return (_MORE if gap > 0 else _FEWER)[part](round(abs(gap)))


def _feat(own: Prospect, other: Prospect, lead: int) -> str | None:
    """What happens more often after the better move: best a Wonder, then a settlement."""
    if not _are_comparable(own, other):
        return None
    laid = {card.name for prospect in (own, other) for card in prospect.now.land.cards.values()}
    shares = {
        feat: (own.feats.get(feat, 0.0), other.feats.get(feat, 0.0))
        for feat in {*own.feats, *other.feats}
        if feat.card not in laid
    }
    clear = [feat for feat in shares if own.is_plan or _stands_out(*shares[feat], own, other)]
    gaps = {feat: shares[feat][0] - shares[feat][1] for feat in clear}
    clear = [feat for feat, gap in gaps.items() if gap and gap * lead >= 0]
    if not clear:
        return None
    feat = min(clear, key=lambda f: (not f.wonders, f.phase or "Z", -abs(gaps[f]), f))
    (share, other_share), deed = shares[feat], _deed(feat)
    if not own.is_plan:
        return tr(
            "the player {deed} in {share:.0f}% of the games, against {other:.0f}%",
            deed=deed,
            share=100 * share,
            other=100 * other_share,
        )
    if share:
        return tr("only this plan {deed}", deed=deed)
    return tr("only the other plan {deed}", deed=deed)


def _stands_out(share: float, other_share: float, own: Prospect, other: Prospect) -> bool:
    """A test of two proportions."""
    pooled = (share * own.games + other_share * other.games) / (own.games + other.games)
    error = math.sqrt(max(0, pooled * (1 - pooled)) * (1 / own.games + 1 / other.games))
    return abs(share - other_share) >= max(_LEAST_SHARE, _FEAT_ERRORS * error)


def _deed(feat: Feat) -> str:
    """A verb in the third person, with its object."""
    if feat.wonders:
        return trn(
            "goes on to gain {count} Wonder", "goes on to gain {count} Wonders", feat.wonders
        )
    if feat.phase:
        return tr("pays for the {card} in phase {phase}", card=noun(feat.card), phase=feat.phase)
    return tr("goes on to build the {card}", card=noun(feat.card))


def _rival(own: Prospect, other: Prospect) -> str | None:
    """Why two moves with like totals can have unlike chances."""
    if not (own.rival and other.rival and _are_comparable(own, other)):
        return None
    gap, error = own.rival.total - other.rival.total, math.hypot(own.rival.error, other.rival.error)
    if abs(gap) < max(_LEAST_RIVAL_POINTS, _PART_ERRORS * error):
        return None
    return (_RIVAL_HIGHER if gap > 0 else _RIVAL_LOWER)(round(abs(gap)))


def _at_once(own: Player, other: Player, lead: int) -> tuple[str | None, bool]:
    """What is certain right after the two moves, and whether any of it goes the way of `lead`."""
    gains, losses = all_of(_assets(own, other)), all_of(_assets(other, own))
    gain = tr("it immediately gains {gains}", gains=gains) if gains else None
    loss = tr("it immediately gives up {losses}", losses=losses) if losses else None
    if not (gains and losses):
        return gain or loss, bool(losses if lead < 0 else gains) or not lead
    if lead < 0:
        return tr("{loss}, although it gains {gains}", loss=loss, gains=gains), True
    return tr("{gain}, although it gives up {losses}", gain=gain, losses=losses), True


def _assets(own: Player, other: Player) -> Iterator[str]:
    """What the first has and the second lacks."""
    if (points := own.score.total - other.score.total) > 0:
        yield trn("{count} point", "{count} points", points)
    elsewhere = {card.name for card in other.land.cards.values()}
    for space, card in own.land.cards.items():
        if card in (FOREST, MOOR) or other.land.cards.get(space) == card:
            continue
        if card.name in elsewhere:
            yield tr("the {card} at {space}", card=noun(card.name), space=space_name(space))
        else:
            yield tr("the {card}", card=noun(card.name))
    if (room := _room(own) - _room(other)) > 0:
        yield trn("{count} space to build on", "{count} spaces to build on", room)
    change = as_coins(own.goods - other.goods)
    yield from (good.counted(count) for good, count in change.items() if count > 0)
    if own.prior is None and other.prior is not None:
        yield tr("a prior in reserve")


def _room(player: Player) -> int:
    """The spaces that are bought and cleared. One that is built on has served, so it counts."""
    land = player.land
    return sum(
        kind is not Terrain.WATER and land.cards.get(space) not in (FOREST, MOOR)
        for space, kind in land.terrain.items()
    )
