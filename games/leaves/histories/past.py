"""The histories that one player's garden may have had, given all that the file says of it."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import accumulate

from hortus.games.errors import AmbiguousError, IllegalError
from hortus.games.leaves.cards import MARKED_CARDS, Cards, Rules
from hortus.games.leaves.garden import Garden
from hortus.games.leaves.histories.orders import Ending, Orders, Outcome
from hortus.games.leaves.layout import ROUNDS, START, Layout, Point
from hortus.games.leaves.notation import Mark, Move
from hortus.games.leaves.position import MOST_PLAYERS, LeavesPosition, Player
from hortus.games.leaves.supply import first_layout
from hortus.games.leaves.tiles import Tile
from hortus.games.numbers import either
from hortus.languages import all_of, noun, one_of, tr


class Past:
    """A start tile counts as a picture of one tile. The written moves follow the picture.

    A history in which those moves could not be played as they are written is ruled out.
    A garden with no picture that is already `played` need not be played again.
    """

    def __init__(
        self,
        player: Player,
        position: LeavesPosition,
        *,
        placed: bool,
        timed: bool,
        played: Garden | None = None,
    ) -> None:
        self.player, self._cards, self._rules = player, position.cards, position.rules
        self._layout = first_layout(player)
        self.start_tile = self._layout.tiles[START]
        self._late_peak = _late_peak(player) if timed else 0
        self._orders = _orders(
            tuple(self._layout.tiles.items()),
            self._cards,
            self._rules,
            self._checked_marks(),
            placed or bool(player.moves),
            timed and not self._late_peak,
        )
        self.outcomes: dict[Outcome, Ending] = {}
        self._placings: list[tuple[Garden, Garden]] = []
        """For each way the pieces may lie: the pictured garden, and that after the moves."""
        reach = [
            (self._keep(first, found, played) if played else self._follow(first, found), first)
            for first, found in self._pictured()
        ]
        self.first = max(reach, key=lambda entry: entry[0])[1]
        """A pictured garden on which as many of the written moves as possible are legal."""

    @property
    def gardens(self) -> list[Garden]:
        """The garden now, for each way in which its pieces may lie. Its counts mean nothing."""
        ways = {tuple(map(frozenset, now.pieces.values())): now for _, now in self._placings}
        return list(ways.values())

    def doubtful_pieces(self) -> dict[str, set[frozenset[Point]]]:
        """For each card whose pieces may now lie in several ways, those ways in the picture."""
        return {
            card: {frozenset(first.pieces[kind]) for first, _ in self._placings}
            for kind, card in self._cards.dwellers.items()
            if card in MARKED_CARDS
            and len({frozenset(last.pieces[kind]) for _, last in self._placings}) > 1
        }

    def history(self, outcome: Outcome) -> tuple[list[Move], Garden]:
        """All moves from the start tile on, and the garden that the plain rules make of them."""
        moves = [*self._orders.moves(self.outcomes[outcome]), *self.player.moves]
        garden = self._replayed(moves)
        if garden.counts != outcome.counts:
            raise AssertionError(f"the order gives {garden.counts}, not {outcome.counts}")
        return moves, garden

    def _replayed(self, moves: Iterable[Move]) -> Garden:
        return reduce(Garden.after, moves, Garden.begin(self.start_tile, self._cards, self._rules))

    def _checked_marks(self) -> tuple[Mark, ...]:
        marks = self.player.marks or ()
        for card, _ in marks:
            if card not in self._cards.names:
                raise IllegalError(
                    tr("marks: {card} is not in play", card=noun(card)), self.player.name
                )
            if card not in MARKED_CARDS:
                raise IllegalError(
                    tr("marks: {card} takes no marks", card=noun(card)), self.player.name
                )
        return marks

    def _pictured(self) -> list[tuple[Garden, dict[Outcome, Ending]]]:
        """The picture's endings that bear out its `marks` and `pieces`."""
        endings, stated = list(self._orders.endings()), self.player.pieces
        if not endings:
            marks = " ".join(map(str, self.player.marks or ()))
            raise IllegalError(
                tr("no order of play puts the pieces at {marks}", marks=marks), self.player.name
            )
        fitting = [
            (garden, fits)
            for garden, found in endings
            if (fits := {o: end for o, end in found.items() if stated.items() <= o.counts.items()})
        ]
        if not fitting:
            self._refuse_pieces(outcome for _, found in endings for outcome in found)
        return fitting

    def _refuse_pieces(self, outcomes: Iterable[Outcome]) -> None:
        counts, stated = [outcome.counts for outcome in outcomes], self.player.pieces
        allowed = {name: {own[name] for own in counts} for name in stated}
        faults = [
            tr(
                "{key} = {number} (possible: {numbers})",
                key=name,
                number=number,
                numbers=either(allowed[name]),
            )
            for name, number in stated.items()
            if number not in allowed[name]
        ]
        if faults:
            reason = tr("no order of play gives {counts}", counts=one_of(faults))
        else:
            first, *rest = (f"{name} = {number}" for name, number in stated.items())
            reason = tr(
                "no order of play gives {first} together with {rest}",
                first=first,
                rest=all_of(rest),
            )
        raise IllegalError(reason, self.player.name)

    def _follow(self, pictured: Garden, found: dict[Outcome, Ending]) -> float:
        """Keep the outcomes if the written moves can follow. Returns how many of them can.

        A move that only lacks its suffixes counts half, so that the error asks for those.
        """
        garden = pictured
        for played, move in enumerate(self.player.moves):
            try:
                garden = garden.after(move)
            except AmbiguousError:
                return played + 0.5
            except IllegalError:
                return played
        return self._keep(pictured, found, garden)

    def _keep(self, pictured: Garden, found: dict[Outcome, Ending], garden: Garden) -> int:
        """Add what the written moves earn on the way to `garden`. Returns how many they are."""
        before = pictured.counts
        gains = [*(count - before[name] for name, count in garden.counts.items()), self._late_peak]
        for outcome, ending in found.items():
            self.outcomes[Outcome(*map(sum, zip(outcome, gains, strict=True)))] = ending
        self._placings.append((pictured, garden))
        return len(self.player.moves)


def largest_zones(player: Player) -> list[int]:
    """The size of the largest zone before the written moves, and after each, legal or not."""
    layouts = accumulate(
        player.moves[:ROUNDS],
        lambda layout, move: Layout({move.at: move.tile, **layout.tiles}),
        initial=first_layout(player),
    )
    return [layout.largest_zone for layout in layouts]


def _late_peak(player: Player) -> int:
    """The peak if a written move made it, and else 0."""
    sizes = largest_zones(player)
    written = sizes.index(sizes[-1])
    return player.pictured_moves + written if written else 0


@lru_cache(maxsize=MOST_PLAYERS)
def _orders(
    tiles: tuple[tuple[Point, Tile], ...],
    cards: Cards,
    rules: Rules,
    marks: tuple[Mark, ...],
    placed: bool,
    timed: bool,
) -> Orders:
    """Cached, as a command draws the same table that it scores."""
    return Orders(Layout(dict(tiles)), cards, rules, marks, placed=placed, timed=timed)
