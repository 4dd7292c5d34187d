"""What each building does, as data that the rules, the move generator and the solvers all read.

One use of a building runs in this order: `take`, then the trades as listed, then `produces` and
`effect`. Where a building has trades, the last two happen only if a trade was made.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from itertools import permutations

from hortus.games.ora.goods import BASIC_GOODS, NOTHING, Good, Goods

POINT_GOODS = (Good.RELIQUARY, Good.ORNAMENT, Good.CERAMIC, Good.BOOK)
RAISES_CONTRACT_PRICE = frozenset({"F21", "I21"})


class Effect(Enum):
    """What a building does besides moving fixed amounts of goods."""

    USE_PRIORED = "use another building that has a prior on it"
    USE_NEIGHBOUR = "use an unoccupied building beside it"
    USE_OCCUPIED = "use another occupied building"
    USE_DISPLAY = "use a building in the display"
    BUILD = "build"
    RECALL_PRIOR_AND_BUILD = "take the prior back and build"
    RECALL_CLERGY = "take all clergy back"
    SETTLE = "build a settlement"
    FELL_AND_CUT = "fell trees and cut peat"
    FREE_LAND = "take a district and a plot"
    POINTS_FOR_CLOISTER = "take point goods for each cloister building"
    POINTS_FOR_LANDSCAPE = "take point goods for each forest and moor"


@dataclass(frozen=True, kw_only=True)
class Trade:
    """One repeat of a trade. Food, energy and coins are added up over all repeats of a use."""

    give: Goods = NOTHING
    coins: int = 0
    food: int = 0
    half_energy: int = 0
    different: int = 0
    """One tile each of so many kinds."""
    points: int = 0
    """Further tiles that are worth so many points."""
    forests: int = 0
    own: Goods = NOTHING
    """Goods to be shown and kept."""

    get: Goods = NOTHING
    choice: tuple[Goods, ...] = ()
    """One of these comes on top of `get`."""
    payout: int = 0
    """Coins that come in 5-coin tiles, as far as the use's whole payout fills them."""

    times: int | None = 1
    """None for no limit."""


@dataclass(frozen=True, kw_only=True, eq=False)
class Function:
    take: Goods = NOTHING
    trades: tuple[Trade, ...] = ()
    """A trade may hand in what `take` or an earlier trade has made."""
    limit: int | None = None
    """The most repeats of all trades together."""
    produces: tuple[Good, ...] = ()
    """One of these comes from the wheel. A good with no indicator takes the joker."""
    effect: Effect | None = None
    tile_by_tile: bool = False
    """A log names the input one tile a word, and the trades are made in that order."""
    trades_all: Good | None = None
    """Naming more of this good than the rest of the input pays for is refused."""


_g = Goods.read
_ANY = None
_WONDER = Goods.of({Good.WONDER: 1})
_EACH_BASIC = Goods.from_tiles(BASIC_GOODS)
_SIX_OF_A_KIND = tuple(Goods.of({good: 6}) for good in BASIC_GOODS)
_FIVE_AND_THREE = tuple(Goods.of({a: 5, b: 3}) for a, b in permutations(BASIC_GOODS, 2))
_BEER_OR_WHISKEY = (_g("Be"), _g("Wh"))


def _trades(*trades: Trade, limit: int | None = None) -> Function:
    return Function(trades=trades, limit=limit)


def _paid(trade: Trade, effect: Effect) -> Function:
    return Function(trades=(trade,), effect=effect)


FUNCTIONS: Mapping[str, Function] = {
    "L01": Function(produces=(Good.CLAY,)),
    "L02": Function(produces=(Good.GRAIN, Good.LIVESTOCK)),
    "L03": Function(produces=(Good.COIN,)),
    "G01": Function(effect=Effect.USE_PRIORED),
    "G02": _trades(Trade(different=3, choice=_SIX_OF_A_KIND)),
    "F03": _trades(Trade(coins=1, get=_g("Gn") * 6)),
    "I03": _trades(Trade(coins=1, get=_g("GnGnGnGnBo"))),
    "F04": _trades(Trade(give=_g("Gn"), get=_g("FlSw"), times=7)),
    "I04": _trades(Trade(give=_g("Gn"), get=_g("MaSw"), times=_ANY)),
    "F05": Function(
        trades=(
            Trade(give=_g("Fl"), half_energy=1, get=_g("Br"), times=_ANY),
            Trade(give=_g("Br"), payout=4, times=2),
        ),
        trades_all=Good.FLOUR,
    ),
    "I05": _trades(
        Trade(give=_g("MaGn"), get=_g("Be"), times=_ANY), Trade(give=_g("Be"), payout=7)
    ),
    "G06": _trades(
        Trade(half_energy=18, payout=10),
        Trade(half_energy=12, payout=8),
        Trade(half_energy=6, payout=5),
        limit=1,
    ),
    "G07": Function(take=_g("CoPn"), trades=(Trade(give=_g("Pt"), get=_g("Co"), times=_ANY),)),
    "F08": _trades(Trade(different=4, get=_g("Br"), payout=7)),
    "I08": _trades(Trade(choice=_BEER_OR_WHISKEY, payout=3)),
    "F09": Function(take=_g("Gp"), effect=Effect.USE_NEIGHBOUR),
    "I09": _trades(
        Trade(own=_g("Sh") * 9, get=_g("Pn") * 6),
        Trade(own=_g("Sh") * 5, get=_g("Pn") * 5),
        Trade(own=_g("Sh"), get=_g("Pn") * 3),
        limit=1,
    ),
    "F10": _paid(Trade(forests=1), Effect.BUILD),
    "I10": Function(take=_g("Ma"), effect=Effect.USE_NEIGHBOUR),
    "F11": Function(take=_g("WoWnPnCe")),
    "I11": Function(take=_g("WoMaPnPt")),
    "G12": _trades(Trade(food=2, half_energy=2, get=_g("Sn"), times=5)),
    "G13": _trades(Trade(coins=2, get=_g("WoWoClClSnSw"))),
    "F14": Function(produces=(Good.GRAPES,)),
    "I14": Function(
        take=_g("Bo"),
        trades=(Trade(choice=(_g("GnGnBe"), _g("GnGnWh"), _g("MaMaBe"), _g("MaMaWh"))),),
    ),
    "F15": _trades(Trade(coins=1, get=_g("BoBrGpGpFlFl"))),
    "I15": _trades(Trade(give=_g("Bo"), choice=_FIVE_AND_THREE)),
    "G16": Function(take=_EACH_BASIC),
    "F17": _trades(Trade(coins=1, get=_g("Bo"), times=3), Trade(give=_g("Bo"), get=_g("MtWn"))),
    "I17": _trades(Trade(coins=1, get=_g("BoMtWh"))),
    "G18": _trades(
        Trade(give=_g("Sn"), half_energy=2, get=_g("Or")),
        Trade(give=_g("Cl"), half_energy=2, get=_g("Ce"), times=3),
    ),
    "G19": _trades(Trade(give=_g("ShSw"), get=_g("Mt"), times=_ANY)),
    "F20": _trades(Trade(give=_g("Wn"), payout=6), Trade(food=1, get=_g("Pn"), times=7)),
    "I20": _trades(Trade(give=_g("Be"), payout=8), Trade(give=_g("Wh"), payout=7)),
    "F21": _trades(Trade(give=_g("Gp"), get=_g("Wn"), times=_ANY), Trade(give=_g("Wn"), payout=7)),
    "I21": _trades(Trade(give=_g("MaWoPt"), get=_g("WhWh"), times=_ANY)),
    "G22": Function(produces=(Good.STONE,)),
    "F23": _paid(Trade(coins=1, get=_g("BoCe")), Effect.RECALL_CLERGY),
    "I23": _paid(Trade(coins=2), Effect.RECALL_PRIOR_AND_BUILD),
    "F24": _trades(Trade(give=_g("BrWn"), get=_g("Rq"), times=2)),
    "I24": _trades(Trade(coins=1, get=_g("Bo")), Trade(give=_g("BeWh"), get=_g("Rq"), times=3)),
    "F25": _trades(Trade(different=13, get=_WONDER)),
    "I25": _trades(Trade(give=_g("Rq"), get=(_EACH_BASIC + _g("Sn")) * 2)),
    "G26": _trades(Trade(give=_g("WoWo"), get=_g("Or"), payout=5)),
    "F27": _paid(Trade(give=_g("Wn")), Effect.USE_OCCUPIED),
    "I27": _paid(Trade(give=_g("Wh")), Effect.USE_OCCUPIED),
    "G28": Function(effect=Effect.SETTLE),
    "F29": Function(produces=(Good.STONE,)),
    "I29": _trades(Trade(forests=1, get=_g("ShShWoWoSn"))),
    "F30": _trades(Trade(give=_g("Ce"), payout=12)),
    "I30": Function(take=_g("BeMt"), trades=(Trade(give=_g("Mt"), get=_g("Ce"), times=4),)),
    "F31": Function(produces=(Good.GRAPES,)),
    "I31": _trades(Trade(give=_g("Co"), get=_g("Wh"), payout=3, times=3)),
    "F32": _paid(Trade(coins=1), Effect.FELL_AND_CUT),
    "I32": _trades(Trade(different=5, get=_g("Rq"))),
    "F33": Function(trades=(Trade(half_energy=6),), produces=(Good.MEAT, Good.BREAD, Good.WINE)),
    "I33": Function(trades=(Trade(give=_g("WoWoWo")),), produces=(Good.BEER, Good.WHISKEY)),
    "G34": _trades(Trade(give=_g("BoCeOrRq"), get=_WONDER)),
    "F35": _trades(Trade(coins=5, get=_g("Rq")), Trade(coins=10, get=_g("Rq"), times=_ANY)),
    "I35": _trades(Trade(give=_g("Wh"), coins=5, points=14, get=_WONDER)),
    "F36": Function(
        trades=(
            Trade(give=_g("Bo"), get=_g("Ce"), times=2),
            Trade(give=_g("Ce"), get=_g("Or"), times=2),
            Trade(give=_g("Or"), get=_g("Rq"), times=2),
        ),
        limit=2,
        tile_by_tile=True,
    ),
    "I36": _trades(Trade(give=_g("BoCe"), get=_g("PnClRq"), times=2)),
    "F37": Function(take=_g("Ce"), trades=(Trade(give=_g("SwWo"), get=_g("Bo"), times=_ANY),)),
    "I37": _paid(Trade(give=_g("Bo")), Effect.FREE_LAND),
    "F38": _trades(Trade(forests=1, get=_g("Bo"), times=4)),
    "I38": _paid(Trade(give=_g("Be")), Effect.POINTS_FOR_LANDSCAPE),
    "G39": _trades(
        Trade(food=10, get=_g("BoOr"), times=2),
        Trade(half_energy=12, get=_g("BoOr"), times=2),
        limit=2,
    ),
    "F40": Function(effect=Effect.USE_DISPLAY),
    "I40": Function(effect=Effect.USE_DISPLAY),
    "G41": _paid(Trade(coins=5), Effect.POINTS_FOR_CLOISTER),
}
"""The printed function of every building, by card id."""
