"""A land's score and prospects, and which of its spaces are worth trying."""

from hortus.solver.jit.decorators import helper
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.kernel.records import COLUMNS, Record

CELL_MASK = r.CELLS - 1
"""An entry of `ranked` is an appeal times CELLS, plus a cell."""
_SETTLEMENT = r.FIRST_CARD + r.FIRST_SETTLEMENT


@helper
def around(values: Record, land: Record, cell: int) -> int:
    """The sum of a table's values for the four adjacent spaces."""
    cells = land.cells
    across = values[cells[cell - 1]] + values[cells[cell + 1]]
    total: int = across + values[cells[cell - COLUMNS]] + values[cells[cell + COLUMNS]]
    return total


@helper
def _settlements_beside(land: Record, cell: int) -> int:
    found = 0
    for side in r.ADJACENT:
        found += land.cells[cell + side] >= _SETTLEMENT
    return found


@helper
def survey(rules: Record, land: Record) -> None:
    """Score the settlements and count the room that is left. Call it after every change."""
    found = land.survey
    for index in range(r.SURVEYED):
        found[index] = 0
    points = terrains = beside_cloister = 0
    for cell in range(land.first, land.last + 1):
        code = land.cells[cell]
        if code >= _SETTLEMENT:
            points += rules.dwelling[code] + around(rules.dwelling, land, cell)
        elif r.NO_LAND < code < r.FIRST_CARD:
            found[code - 1] += 1
            terrains |= 1 << code
            if code != r.WATER and code != r.MOUNTAIN:
                _survey_site(rules, land, cell)
                if code < r.FOREST and around(rules.is_cloister, land, cell):
                    found[r.CLOISTER_ROOM] += 1
                    beside_cloister |= 1 << code
    land.settlements = points
    land.open, land.open_to_cloister = terrains & (1 << r.FOREST) - 1, beside_cloister


@helper
def _survey_site(rules: Record, land: Record, cell: int) -> None:
    found, code = land.survey, land.cells[cell]
    prospect, beside = around(rules.prospect, land, cell), _settlements_beside(land, cell)
    if code >= r.FOREST:
        found[r.LANDSCAPE_BESIDE] += beside
        found[r.BEST_CLEARING] = max(found[r.BEST_CLEARING], prospect)
        return
    found[r.BESIDE_ONE] += beside > 0
    found[r.BESIDE_TWO] += max(0, beside - 1)
    found[r.NEXT_SITE] = max(found[r.NEXT_SITE], min(found[r.BEST_SITE], prospect))
    found[r.BEST_SITE] = max(found[r.BEST_SITE], prospect)
    found[r.BEST_NOW] = max(found[r.BEST_NOW], around(rules.dwelling, land, cell))
    if code != r.PLAINS:
        best = r.BEST_COAST if code == r.COAST else r.BEST_HILLSIDE
        found[best] = max(found[best], prospect)


@helper
def _appeal(rules: Record, land: Record, card: int, cell: int) -> int:
    """A rough rank of a space for a card. It only picks the spaces that the value then judges."""
    code, dwelling = land.cells[cell], rules.dwelling[r.FIRST_CARD + card]
    if code == r.WATER or code == r.MOUNTAIN:
        return int(_settlements_beside(land, cell) * dwelling)
    pull, room = 4 * _settlements_beside(land, cell), 0
    for side in r.ADJACENT:
        near = land.cells[cell + side]
        if r.COAST <= near < r.FIRST_CARD and near != r.MOUNTAIN:
            room += 1
            pull += min(3, max(0, around(rules.prospect, land, cell + side) - 7) // 3)
    prospect = around(rules.prospect, land, cell)
    appeal: int = (dwelling - r.ORDINARY_DWELLING) * pull - 4 * (code != r.PLAINS)
    appeal += 4 * prospect if card >= r.FIRST_SETTLEMENT else -2 * max(0, prospect - 10)
    if rules.is_cloister[r.FIRST_CARD + card]:
        return appeal + 2 * room
    if around(rules.is_cloister, land, cell):
        appeal -= 4 if land.survey[r.CLOISTER_ROOM] > 1 else 10
    return appeal


@helper
def spaces_for(rules: Record, land: Record, card: int, ranked: Record) -> int:
    """Count the spaces that the card may go on. `ranked` gets them, best first."""
    found, cloister = 0, rules.is_cloister[r.FIRST_CARD + card]
    for cell in range(land.first, land.last + 1):
        code = land.cells[cell]
        fits = code < r.FOREST and rules.terrains[card] >> code & 1
        if fits and (not cloister or around(rules.is_cloister, land, cell)):
            found = _insert(ranked, found, _appeal(rules, land, card, cell) * r.CELLS + cell)
    return found


@helper
def clearings(rules: Record, land: Record, landscape: int, ranked: Record) -> int:
    """The same for the forests or the moors, with the one most worth removing first."""
    found = 0
    for cell in range(land.first, land.last + 1):
        if land.cells[cell] == landscape:
            appeal = around(rules.prospect, land, cell) + 3 * _settlements_beside(land, cell)
            appeal += 6 * (around(rules.is_cloister, land, cell) > 0)
            found = _insert(ranked, found, appeal * r.CELLS + cell)
    return found


@helper
def _insert(ranked: Record, length: int, entry: int) -> int:
    at = length
    while at and ranked[at - 1] < entry:
        ranked[at] = ranked[at - 1]
        at -= 1
    ranked[at] = entry
    return length + 1


@helper
def open_terrains(rules: Record, land: Record, card: int) -> int:
    """The terrains on which the card has a space, as bits."""
    terrains: int = land.open_to_cloister if rules.cloisters >> card & 1 else land.open
    return int(terrains & rules.terrains[card])


@helper
def lay(rules: Record, land: Record, card: int, cell: int) -> None:
    if land.cells[cell] == r.MOUNTAIN:
        land.cells[cell + COLUMNS] = r.FIRST_CARD + card
    land.cells[cell] = r.FIRST_CARD + card
    land.economic += rules.economic[card]
    survey(rules, land)


@helper
def neighbours(land: Record, card: int) -> int:
    """The cards beside a card of this land."""
    found = 0
    for cell in range(land.first, land.last + 1):
        if land.cells[cell] == r.FIRST_CARD + card:
            for side in r.ADJACENT:
                if land.cells[cell + side] >= r.FIRST_CARD:
                    found |= 1 << land.cells[cell + side] - r.FIRST_CARD
    return found


@helper
def tile_fits(rules: Record, land: Record, side: int, row: int, heartland_row: int) -> bool:
    """Whether a tile may go in a row, and is worth trying there. Plots are kept in one line."""
    cells, at = land.cells, row * COLUMNS + r.HEARTLAND_COLUMN
    if side < r.COAST_SIDE:
        return bool(cells[at] == 0 and (cells[at - COLUMNS] or cells[at + COLUMNS]))
    inner = at - 1 if side == r.COAST_SIDE else at + 5
    if cells[inner] or cells[inner + COLUMNS]:
        return False
    if cells[inner - COLUMNS] or cells[inner + 2 * COLUMNS]:
        return True
    if rules.breadth == r.WIDE:
        return bool(cells[at] or cells[at + COLUMNS])
    return bool(abs(row - heartland_row) <= rules.breadth)


@helper
def add_tile(rules: Record, land: Record, side: int, row: int) -> None:
    for offset in range(2 * COLUMNS):
        if rules.tiles[side, offset]:
            cell = row * COLUMNS + offset
            land.cells[cell] = rules.tiles[side, offset]
            land.first, land.last = min(land.first, cell), max(land.last, cell)
    survey(rules, land)
