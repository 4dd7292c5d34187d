"""The best use of the cards once the settlements' spaces are chosen.

Every weight is then known, so all but the cloister is an assignment problem. The cloister is
grown one space at a time, with the assignment as the bound.
"""

from hortus.solver.jit.decorators import helper
from hortus.solver.jit.intrinsics import Ints
from hortus.solver.ora.layout.kernel.arrays import (
    ALLOWED,
    DONE,
    ENDLESS,
    NO_VALUE,
    NONE,
    Board,
    Scratch,
)
from hortus.solver.ora.layout.kernel.screening import add_screen

_OPEN, _INSIDE, _OUTSIDE = 0, 1, 2
_ROW_OF, _ROW_PRICE, _COLUMN_PRICE, _SLACK, _CAME_FROM, _SEEN = range(6)
_FAR = 10**4
_MUST_FILL = 10**5
"""Paid for filling a space that may not stay empty, and taken back afterwards."""
_FORBIDDEN = 10**8


@helper
def lay_cards(board: Board, work: Scratch, target: Ints, best: Ints, stop: Ints) -> int:
    """The best value from `target[0]` up with settlements on `work.settled`, or NO_VALUE.

    Its cards go in `best`, by space, and the target rises past it. If it is stopped, a further
    call goes on from there.
    """
    spaces, cards = len(board.rest), len(board.dwelling)
    fixed = _begin(board, work) + _assign(board, work, 0, board.settlements, 1)
    found, depth, unplaced = NO_VALUE, work.depth[0], 0
    for card in range(cards):
        unplaced += board.cloister[card]
    for level in range(depth):
        unplaced -= work.mark[work.stack[level, 0]] == _INSIDE
    while work.steps[DONE] < work.steps[ALLOWED] and not stop[0]:
        _measure_distances(board, work, unplaced)
        value = fixed + _assign(board, work, board.settlements, cards, 0)
        if value >= target[0]:
            space = _step_to_stray(board, work)
            if space != NONE:
                work.stack[depth, 0], work.stack[depth, 1] = space, value
                work.mark[space] = _INSIDE
                depth, unplaced = depth + 1, unplaced - 1
                continue
            found, target[0] = value, max(target[0], value + 1)
            for space in range(spaces):
                best[space] = work.card_at[space]
        elif not depth:
            add_screen(board, work)
        while depth:
            space = work.stack[depth - 1, 0]
            if work.mark[space] == _INSIDE:
                unplaced += 1
                if work.stack[depth - 1, 1] >= target[0]:
                    work.mark[space] = _OUTSIDE
                    break
            work.mark[space] = _OPEN
            depth -= 1
        if not depth:
            break
    work.depth[0] = depth
    return found


@helper
def _begin(board: Board, work: Scratch) -> int:
    """Unless a cloister is being grown, open every space to it. Return the bare land's score."""
    value = board.constant
    for space in range(len(board.rest)):
        if not work.depth[0]:
            is_open = board.takes_cloister[space] and not work.settled[space]
            work.mark[space] = _OPEN if is_open else _OUTSIDE
        value += work.weight[space] * board.rest[space]
    return value


@helper
def _measure_distances(board: Board, work: Scratch, unplaced: int) -> None:
    """How many more cloister buildings it takes to reach each space, if there are that many."""
    head = tail = 0
    for space in range(len(board.rest)):
        work.distance[space] = _FAR
        if board.old_cloister[space] or work.mark[space] == _INSIDE:
            work.distance[space], work.queue[tail] = 0, space
            tail += 1
    while head < tail and work.distance[work.queue[head]] < unplaced:
        space = work.queue[head]
        head += 1
        for side in range(board.neighbours.shape[1]):
            other = board.neighbours[space, side]
            if other != NONE and work.distance[other] == _FAR and work.mark[other] == _OPEN:
                work.distance[other], work.parent[other] = work.distance[space] + 1, space
                work.queue[tail] = other
                tail += 1


@helper
def _step_to_stray(board: Board, work: Scratch) -> int:
    """The first space on the way to the weightiest cut-off cloister building, or NONE."""
    joined = work.rows[_SEEN]
    head = tail = 0
    for space in range(len(board.rest)):
        joined[space] = board.old_cloister[space]
        if joined[space]:
            work.queue[tail] = space
            tail += 1
    while head < tail:
        for side in range(board.neighbours.shape[1]):
            other = board.neighbours[work.queue[head], side]
            if other != NONE and not joined[other]:
                card = work.card_at[other]
                if card != NONE and board.cloister[card]:
                    joined[other], work.queue[tail] = 1, other
                    tail += 1
        head += 1
    stray, rank = NONE, -1
    for space in range(len(board.rest)):
        card = work.card_at[space]
        if card != NONE and board.cloister[card] and not joined[space]:
            urgency = work.weight[space] * _FAR + work.distance[space]
            if urgency > rank:
                stray, rank = space, urgency
    while stray != NONE and work.distance[stray] > 1:
        stray = work.parent[stray]
    return stray


@helper
def _assign(board: Board, work: Scratch, first: int, last: int, settled: int) -> int:
    """Give cards `first` to `last` their best spaces among the settled ones, or among the rest."""
    spaces = must_fill = 0
    for space in range(len(board.rest)):
        if work.settled[space] == settled:
            spaces += 1
            work.columns[spaces], work.card_at[space] = space, NONE
            must_fill += settled or work.mark[space] == _INSIDE
    columns = spaces
    for card in range(first, last):
        columns += board.optional[card]
    if columns < last - first:
        return NO_VALUE
    for card in range(first, last):
        cost = work.cost[card - first + 1]
        for column in range(1, spaces + 1):
            cost[column] = _cost(board, work, card, work.columns[column])
        for column in range(spaces + 1, columns + 1):
            cost[column] = 0 if board.optional[card] else _FORBIDDEN
    work.steps[DONE] += (last - first + 8) * columns
    total = _cheapest_matching(work, last - first, columns)
    for column in range(1, spaces + 1):
        if work.rows[_ROW_OF, column]:
            work.card_at[work.columns[column]] = first + work.rows[_ROW_OF, column] - 1
    for card in range(first, last):
        work.price[card] = -work.rows[_ROW_PRICE, card - first + 1]
    return int(-total - must_fill * _MUST_FILL)


@helper
def _cost(board: Board, work: Scratch, card: int, space: int) -> int:
    gain = int(board.economic[card])
    gain += int((board.dwelling[card] - board.rest[space]) * work.weight[space])
    inside = work.mark[space] == _INSIDE
    barred = work.distance[space] == _FAR if board.cloister[card] else inside
    if barred or not board.fits[card, space]:
        return _FORBIDDEN
    return -gain - _MUST_FILL if inside or work.settled[space] else -gain


@helper
def _cheapest_matching(work: Scratch, rows: int, columns: int) -> int:
    """Match every row by shortest augmenting paths. Both count from 1; column 0 is the root."""
    row_of, came_from = work.rows[_ROW_OF], work.rows[_CAME_FROM]
    row_price, column_price = work.rows[_ROW_PRICE], work.rows[_COLUMN_PRICE]
    slack, seen = work.rows[_SLACK], work.rows[_SEEN]
    for column in range(columns + 1):
        row_of[column] = row_price[column] = column_price[column] = 0
    for new_row in range(1, rows + 1):
        for column in range(columns + 1):
            slack[column], seen[column] = ENDLESS, 0
        row_of[0], at = new_row, 0
        while row_of[at]:
            seen[at], row = 1, row_of[at]
            least, nearest = ENDLESS, 0
            for column in range(1, columns + 1):
                if not seen[column]:
                    reduced = work.cost[row, column] - row_price[row] - column_price[column]
                    if reduced < slack[column]:
                        slack[column], came_from[column] = reduced, at
                    # Among the many equal columns, a free one ends the path at once.
                    if slack[column] < least or (slack[column] == least and not row_of[column]):
                        least, nearest = slack[column], column
            if least:
                for column in range(columns + 1):
                    if seen[column]:
                        row_price[row_of[column]] += least
                        column_price[column] -= least
                    else:
                        slack[column] -= least
            at = nearest
            work.steps[DONE] += columns
        while at:
            row_of[at] = row_of[came_from[at]]
            at = came_from[at]
    return int(-column_price[0])
