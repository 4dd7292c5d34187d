"""One sentence on how two moves differ. It states only what the search has counted."""

import math
from collections.abc import Mapping, Sequence

from hortus.games.ora.goods import Goods
from hortus.games.ora.scoring import PARTS
from hortus.languages import Plural, all_of, noun, tr, trn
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
_MORE_AT_ONCE = Plural(
    "it scores {count} more point at once", "it scores {count} more points at once"
)
_FEWER_AT_ONCE = Plural(
    "it scores {count} fewer point at once", "it scores {count} fewer points at once"
)
_PART_ERRORS, _FEAT_ERRORS = 2.5, 3.0
"""A difference is named if it is so many standard errors. There are many feats to choose from."""
_FEWEST_GAMES, _LEAST_SHARE = 6, 0.25


def compared(moves: Sequence[tuple[Prospect, float]]) -> list[str]:
    """For prospects and totals, best first: each against the first, and that against the second."""
    if len(moves) == 1:
        return [tr("The search rated no other move to compare it with.")]
    later = [why(*move, *moves[0], tr("the first move")) for move in moves[1:]]
    return [why(*moves[0], *moves[1], tr("the second move")), *later]


def why(own: Prospect, total: float, other: Prospect, other_total: float, name: str) -> str:
    """How the move with the first prospect differs from the other, which is called `name`."""
    parts, other_parts = own.parts_of(total), other.parts_of(other_total)
    gaps = {part: parts[part] - other_parts[part] for part in PARTS}
    result = _ending(own, other, gaps) or _in_all(round(total - other_total))
    cause = _feat(own, other) or _at_once(own, other, total - other_total)
    if result and cause:
        return tr("Compared with {move}, {result}; {cause}.", move=name, result=result, cause=cause)
    if result or cause:
        return tr("Compared with {move}, {result}.", move=name, result=result or cause)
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


def _ending(own: Prospect, other: Prospect, gaps: Mapping[str, float]) -> str | None:
    """The final parts that differ clearly, the largest first."""
    if not _are_comparable(own, other):
        return None
    errors = dict(zip(PARTS, map(math.hypot, own.errors, other.errors), strict=True))
    clear = [part for part in PARTS if abs(gaps[part]) >= max(1, _PART_ERRORS * errors[part])]
    changes = [_change(gaps[part], part) for part in sorted(clear, key=lambda p: -abs(gaps[p]))]
    if not changes:
        return None
    if own.is_plan:
        return tr("its plan ends with {changes}", changes=all_of(changes))
    return tr("its games end with about {changes}", changes=all_of(changes))


def _change(gap: float, part: str) -> str:
    return (_MORE if gap > 0 else _FEWER)[part](round(abs(gap)))


def _feat(own: Prospect, other: Prospect) -> str | None:
    """What happens after one move and not after the other: best a Wonder, then a settlement."""
    if not _are_comparable(own, other):
        return None
    laid = {card.name for prospect in (own, other) for card in prospect.now.land.cards.values()}
    shares = {
        feat: (own.feats.get(feat, 0.0), other.feats.get(feat, 0.0))
        for feat in {*own.feats, *other.feats}
        if feat.card not in laid
    }
    clear = [feat for feat in shares if own.is_plan or _stands_out(*shares[feat], own, other)]
    clear = [feat for feat in clear if shares[feat][0] != shares[feat][1]]
    if not clear:
        return None
    feat = min(clear, key=lambda f: (not f.wonders, f.phase or "Z", shares[f][1] - shares[f][0], f))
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


def _at_once(own: Prospect, other: Prospect, gap: float) -> str | None:
    """What is certain: the score and the goods right after the two moves."""
    lead = own.now.score.total - other.now.score.total
    points = (_MORE_AT_ONCE if lead > 0 else _FEWER_AT_ONCE)(abs(lead)) if lead else None
    goods = _in_hand(own.now.goods - other.now.goods)
    if points and goods:
        if lead * gap < 0:
            return tr("{goods}, although {points}", points=points, goods=goods)
        return tr("{points}, and {goods}", points=points, goods=goods)
    return points or goods


def _in_hand(change: Goods) -> str | None:
    more = Goods.of({good: count for good, count in change.items() if count > 0})
    fewer = more - change
    if more and fewer:
        return tr("it leaves {more} in place of {fewer}", more=more, fewer=fewer)
    if more:
        return tr("it leaves an extra {goods}", goods=more)
    return tr("it does without {goods}", goods=fewer) if fewer else None
