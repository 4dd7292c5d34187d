"""The spaces and the tiles that a clause may mean."""

from collections.abc import Iterable

from hortus.games.errors import IllegalError, InputError
from hortus.games.ora.cards import CARDS, Terrain
from hortus.games.ora.land import Land, Side, Space, Tile, space_name
from hortus.games.ora.speech.clause import Clause
from hortus.games.ora.speech.lexicon import Word
from hortus.languages import all_of, noun, tr

_STEPS = {Word.ABOVE: (0, -1), Word.BELOW: (0, 1), Word.LEFT: (-1, 0), Word.RIGHT: (1, 0)}
_SIDES = {
    Terrain.HILLSIDE: Side.HILLS,
    Terrain.PLAINS: Side.PLAINS,
    Terrain.COAST: Side.COAST,
    Terrain.WATER: Side.COAST,
    Terrain.MOUNTAIN: Side.MOUNTAIN,
}


def named_spaces(clause: Clause) -> list[Space]:
    """Those given by column and row."""
    if clause.column is None or clause.row is None:
        return clause.spaces
    return [*clause.spaces, (clause.column, clause.row)]


def spaces_meant(clause: Clause, land: Land, suitable: Iterable[Space]) -> list[Space]:
    """The space that the clause names, or else the `suitable` ones that fit its description.

    If it describes only unsuitable ones, they are returned, for the rules to say what is wrong.
    """
    named = named_spaces(clause)
    if len(named) > 1:
        raise InputError(
            tr("this needs one space, not {space_name}", space_name=all_of(map(space_name, named)))
        )
    if not clause.has_place:
        return list(suitable)
    if named and named[0] not in land.terrain:
        return named
    fitting = [space for space in named or land.terrain if _fits(clause, land, space)]
    if not fitting:
        raise IllegalError(tr("no space of the land fits this description"))
    return [space for space in suitable if space in fitting] or fitting


def is_at(clause: Clause, land: Land, space: Space) -> bool:
    return named_spaces(clause) in ([], [space]) and _fits(clause, land, space)


def _fits(clause: Clause, land: Land, space: Space) -> bool:
    column, row = space
    if clause.dashed and (column, abs(row)) != clause.dashed:
        return False
    if clause.direction and space not in _around_landmark(clause, land):
        return False
    in_line = clause.column in (None, column) and clause.row in (None, row)
    return in_line and clause.terrain in (None, land.terrain[space])


def _around_landmark(clause: Clause, land: Land) -> list[Space]:
    if clause.landmark is None:
        raise InputError(
            tr("give the space as column and row, or by a card: `left of the Farmyard`")
        )
    marks = [space for space, card in land.cards.items() if card.id in clause.landmark.ids]
    if not marks:
        id_ = clause.landmark.ids[0]
        raise IllegalError(
            tr(
                "the {card} is not on this land",
                card=noun(CARDS[id_].name if id_ in CARDS else id_),
            )
        )
    step = _STEPS.get(clause.direction or Word.BESIDE)
    return [
        (column, row)
        for mark in marks
        for column, row in land.neighbours(mark)
        if step is None or (column - mark[0]) * step[0] + (row - mark[1]) * step[1] > 0
    ]


def tiles_meant(clause: Clause, land: Land, *, district_by_coast: bool) -> list[Tile]:
    sides = [
        side
        for side in Side
        if (clause.terrain is None or _SIDES[clause.terrain] is side)
        and clause.tile is not (Word.PLOT if side.is_district else Word.DISTRICT)
        and (clause.direction is not Word.LEFT or side is Side.COAST)
        and (clause.direction is not Word.RIGHT or side is Side.MOUNTAIN)
    ]
    if not sides:
        raise InputError(tr("a district is hills or plains, and a plot is coast or mountain"))
    if (row := _row_of_tile(clause)) is not None:
        tiles = [Tile(side, row) for side in sides]
    else:
        tiles = land.tiles_for(sides, district_by_coast=district_by_coast)
    sign = _STEPS.get(clause.direction or Word.BESIDE, (0, 0))[1]
    return [tile for tile in tiles if not sign or tile.row * sign > 0]


def _row_of_tile(clause: Clause) -> int | None:
    """A plot may be given by both its rows."""
    pairs = [*clause.spaces, *([clause.dashed] if clause.dashed else [])]
    if not (pairs or clause.column is not None or clause.landmark):
        return clause.row
    is_plot = clause.tile is not Word.DISTRICT and clause.row is None
    if is_plot and len(pairs) == 1 and pairs[0][1] == pairs[0][0] + 1:
        return pairs[0][0]
    raise InputError(tr("a district is placed by its row, and a plot by its upper row"))
