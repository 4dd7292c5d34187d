"""The words of a sentence, as data. Case, accents, hyphens and apostrophes do not matter.

The names of cards and goods are in `card_values.py` and `goods.py`.
"""

from enum import Enum, auto

from hortus.games.ora.cards import Terrain


class Word(Enum):
    """What a word does in a sentence."""

    USE = auto()
    BUILD = auto()
    SETTLE = auto()
    BUY = auto()
    HIRE = auto()
    FELL = auto()
    CUT = auto()
    CLEAR = auto()
    TRADE = auto()
    CONVERT = auto()
    COMMIT = auto()
    DECLINE = auto()
    PUT = auto()

    PAY = auto()
    PROCESS = auto()
    WITH = auto()
    FROM = auto()
    TAKE = auto()
    INTO = auto()
    FOR = auto()

    PRIOR = auto()
    BROTHER = auto()
    JOKER = auto()
    PRESENT = auto()
    DISTRICT = auto()
    PLOT = auto()
    LAND = auto()
    FOREST = auto()
    MOOR = auto()
    IT = auto()
    MINE = auto()
    NEUTRAL = auto()
    WORTH = auto()

    COLUMN = auto()
    ROW = auto()
    ABOVE = auto()
    BELOW = auto()
    LEFT = auto()
    RIGHT = auto()
    BESIDE = auto()

    ONE = auto()
    ALL = auto()
    MINUS = auto()
    BY = auto()
    TIMES = auto()

    AND = auto()
    COLON = auto()
    THEN = auto()
    SMALL = auto()


WORDS: dict[Word | Terrain | int, str] = {
    Word.USE: "use, uses, used, activate, activates, visit, visits, work, works, operate, run, "
    "occupy, occupies, enter, go to, goes to",
    Word.BUILD: "build, builds, built, construct, constructs, erect, erects, add, adds, lay, lays, "
    "play, plays",
    Word.SETTLE: "settle, settles, settled, found, founds, settlement",
    Word.BUY: "buy, buys, bought, purchase, purchases",
    Word.HIRE: "hire, hires, hired, rent, rents, contract, contracts, work contract, work order, "
    "employ, employs",
    Word.FELL: "fell, fells, felled, felling, chop, chops, chopped, chop down, cut down, cuts down",
    Word.CUT: "cut, cuts, cutting, dig, digs, dug",
    Word.CLEAR: "clear, clears, cleared, clearing, remove, removes, removing",
    Word.TRADE: "trade, trades, trading, sell, sells, sold, selling, exchange, exchanges, swap, "
    "swaps, turn, turns, turning",
    Word.CONVERT: "convert, converts, converting, flip, flips, change, changes, break, breaks, "
    "trade in, trades in",
    Word.COMMIT: "commit, commits, pass, passes, passed, skip, skips, done, end, ends, finish, "
    "finishes, finished, end turn, end of turn, end the turn, ends the turn, end my turn, "
    "ends his turn, ends her turn, finish turn, finish my turn, skip turn, skip my turn, "
    "pass turn, passes the turn, end of action, end of the action, end of the turn, turn over, "
    "pass the turn, pass my turn, end action, end the action, ends the action, end my action, "
    "do nothing, does nothing, that's all, that's it, next player",
    Word.DECLINE: "no settlement, build no settlement, builds no settlement, don't settle, "
    "do not settle",
    Word.PUT: "put, puts, place, places, placed, send, sends, sent, move, moves, choose, chooses, "
    "pick, picks, answer, answers",
    Word.PAY: "pay, pays, paid, paying, give, gives, giving, spend, spends, spending, hand in, "
    "hands in, burn, burns, burning, costing",
    Word.PROCESS: "grind, grinds, slaughter, slaughters, press, presses",
    Word.WITH: "with, using",
    Word.FROM: "from, of, out of, owned by, belonging to",
    Word.TAKE: "take, takes, took, taking, get, gets, got, getting, collect, collects, gain, "
    "gains, receive, receives, produce, produces, make, makes, making, harvest, harvests, gather, "
    "gathers, fetch, grab, grabs, bake, bakes, brew, brews",
    Word.INTO: "into, to",
    Word.FOR: "for, in exchange for, in return for",
    Word.PRIOR: "prior, with prior, prior bonus",
    Word.BROTHER: "lay brother, with lay brother, brother, monk",
    Word.JOKER: "joker, Jo, wild, use the joker, use joker, uses the joker",
    Word.PRESENT: "present, gift",
    Word.DISTRICT: "district",
    Word.PLOT: "plot",
    Word.LAND: "landscape",
    Word.FOREST: "forest, forests, tree, trees",
    Word.MOOR: "moor, moors, bog",
    Word.IT: "it, there",
    Word.MINE: "my, own, mine",
    Word.NEUTRAL: "neutral, neutral's, neutral player's, dummy, dummy's",
    Word.WORTH: "food, energy, fuel",
    Word.COLUMN: "column, col, c",
    Word.ROW: "row, rows, r, y",
    Word.ABOVE: "above, over, top, up, north",
    Word.BELOW: "below, under, underneath, beneath, bottom, down, south",
    Word.LEFT: "left, west",
    Word.RIGHT: "right, east",
    Word.BESIDE: "beside, next to, adjacent to",
    Word.ONE: "a, an",
    Word.ALL: "all",
    Word.MINUS: "minus",
    Word.BY: "x",
    Word.TIMES: "times, time",
    Word.AND: "and, plus",
    Word.THEN: "then, after that, afterwards, finally",
    Word.SMALL: "the, at, on, onto, in, by, as, via, through, some, his, her, their, its, him, me, "
    "he, she, we, they, "
    "I, I'll, I'm, I am, I'd like to, I want to, I would like to, let's, will, please, now, first, "
    "also, just, again, new, free, another, that, this, is, goes, go, issue, issues, worked, "
    "player, building, card, tile, tiles, side, space, spot, field, square, position, land, "
    "heartland, board, wheel, indicator, clergyman, worker, man, piece of, pieces of, "
    "ok, okay, so, want to, wants to, would like to, am going to, action, main action, "
    "no joker, without joker, without the joker",
    Terrain.WATER: "water",
    Terrain.COAST: "coast, coastal, shore, sea",
    Terrain.PLAINS: "plains, plain",
    Terrain.HILLSIDE: "hills, hill, hillside, hilly",
    Terrain.MOUNTAIN: "mountain, mountains",
}
"""Each meaning, and its words between commas."""

TYPED_AS = "ora "
"""Another language lists its words under this and any English one: `ora use` has `utiliser`.

So they do not mix with what the same words mean in a file, or in another game.
"""

NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
)
REPEATS = {"once": 1, "twice": 2, "thrice": 3}

SHORT_NAMES = {
    "mill": "F04",
    "farm": "L02",
    "clay pit": "L01",
    "harbour": "F11",
    "harbour promenade": "F11",
    "coal harbour": "I31",
}
"""Beside these, any run of words from a card's name stands for it: `kiln`, `office`."""

MARKS = {
    **dict.fromkeys(",/+&|-", Word.AND),
    **dict.fromkeys(".!", Word.THEN),
    **dict.fromkeys("×*", Word.BY),
    **dict.fromkeys(("->", "=>", "→", ">"), Word.INTO),
    ":": Word.COLON,
}
SILENT_MARKS = "()[]{}@='\""
