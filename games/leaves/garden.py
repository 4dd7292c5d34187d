"""One player's garden with its bees and dwellers, and what a move does to it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import product

from hortus.games.errors import AmbiguousError, IllegalError
from hortus.games.leaves.cards import CHOICE_CARDS, KIND_OF, KINDS, Cards, Kind, Rules
from hortus.games.leaves.dwellers import Pieces, Scene, outcomes
from hortus.games.leaves.layout import FULL_GARDEN, ROUNDS, START, Layout, Point, sides
from hortus.games.leaves.notation import Mark, Move, write_point
from hortus.games.leaves.tiles import Tile, orientations
from hortus.languages import noun, one_of, tr

COUNTS = ("bees", "hummingbirds", *KINDS)
OBJECTIVES = {
    "total": COUNTS,
    "bees": ("bees",),
    "hummingbirds": ("hummingbirds",),
    "dwellers": KINDS,
}
"""The counts that each puzzle objective adds up."""


@dataclass(frozen=True)
class Garden:
    cards: Cards
    rules: Rules
    layout: Layout
    bees: int
    pieces: Mapping[Kind, Pieces]

    @classmethod
    def begin(cls, start: Tile, cards: Cards, rules: Rules = "table") -> "Garden":
        return cls(cards, rules, Layout({START: start}), 0, dict.fromkeys(KINDS, ()))

    @property
    def moves_left(self) -> int:
        return FULL_GARDEN - len(self.layout.tiles)

    @property
    def counts(self) -> dict[str, int]:
        return {
            "bees": self.bees,
            "hummingbirds": sum(self.layout.hummingbirds.values()),
            **{kind: len(self.pieces[kind]) for kind in KINDS},
        }

    def value(self, objective: str = "total") -> int:
        """The garden's own points: majorities and burly are the table's matter."""
        counts = self.counts
        return sum(counts[name] for name in OBJECTIVES[objective])

    def after(self, move: Move) -> "Garden":
        """Play a move. Whether its tile was there to take is the table's matter."""
        layout = self._lay(move.tile, move.at)
        for mark in move.marks:
            self._check_suffix(mark.card)
        allowed = self._outcomes(layout, move.at)
        chosen = {card: _choose(card, allowed[card], move) for card in allowed}
        return self._grown(layout, chosen)

    def ways(self, tile: Tile, at: Point) -> Iterator[tuple[Move, "Garden"]]:
        """Each choice of pieces for a tile laid just so, with the garden it leaves."""
        layout = self._lay(tile, at)
        for move, chosen in self.choices(layout, at):
            yield move, self._grown(layout, chosen)

    def choices(self, layout: Layout, at: Point) -> Iterator[tuple[Move, dict[str, Pieces]]]:
        """The moves that grow the garden into `layout`, each with its new pieces by card."""
        allowed = self._outcomes(layout, at)
        for picks in product(*allowed.values()):
            chosen = dict(zip(allowed, picks, strict=True))
            marks = (
                Mark(card, space)
                for card in chosen
                if card in CHOICE_CARDS
                for space in chosen[card]
            )
            yield Move(layout.tiles[at], at, tuple(marks)), chosen

    def legal_moves(self, tile: Tile) -> Iterator[tuple[Move, "Garden"]]:
        """Every way to lay a tile, turned and flipped."""
        for at, lying in product(self.layout.openings(), orientations(tile)):
            yield from self.ways(lying, at)

    def in_full(self, move: Move) -> Move:
        """A legal move with all its suffixes, also those that were forced."""
        after = self.after(move)
        return next(full for full, garden in self.ways(move.tile, move.at) if garden == after)

    def _lay(self, tile: Tile, at: Point) -> Layout:
        if not self.moves_left:
            raise IllegalError(
                tr("the game ends after {rounds} rounds, and this garden is full", rounds=ROUNDS)
            )
        if at in self.layout.tiles:
            raise IllegalError(tr("a tile already lies at {at}", at=write_point(at)))
        if self.layout.tiles.keys().isdisjoint(sides(at)):
            raise IllegalError(
                tr("{at} shares no side with a tile of the garden", at=write_point(at))
            )
        return self.layout.with_tile(at, tile)

    def _check_suffix(self, card: str) -> None:
        if card not in self.cards.names:
            raise IllegalError(tr("{card} is not in play", card=noun(card)))
        if card not in CHOICE_CARDS:
            raise IllegalError(tr("{card} gives no choice, so it takes no suffix", card=noun(card)))

    def _outcomes(self, layout: Layout, laid_at: Point) -> dict[str, list[Pieces]]:
        return {
            card: outcomes(card, Scene(layout, laid_at, self.pieces[kind], self.rules))
            for kind, card in self.cards.dwellers.items()
        }

    def _grown(self, layout: Layout, chosen: Mapping[str, Pieces]) -> "Garden":
        pieces = {KIND_OF[card]: self.pieces[KIND_OF[card]] + new for card, new in chosen.items()}
        bees = self.bees + bees_earned(self.layout, layout)
        return replace(self, layout=layout, bees=bees, pieces=pieces)


def bees_earned(before: Layout, after: Layout) -> int:
    """Each new pollinated zone pays one bee to every pollinated zone of its colour."""
    colours = [after.colour(zone) for zone in after.pollinated_zones]
    return sum(
        colours.count(after.colour(zone))
        for zone in after.pollinated_zones
        if zone.isdisjoint(before.pollinated_spaces)
    )


def _choose(card: str, allowed: list[Pieces], move: Move) -> Pieces:
    written = tuple(sorted(mark.space for mark in move.marks if mark.card == card))
    if not written and len(allowed) == 1:
        return allowed[0]
    if written in allowed:
        return written

    def spell(pieces: Pieces) -> str:
        return repr(" ".join(str(Mark(card, space)) for space in pieces))

    choices = one_of(map(spell, allowed))
    if not written:
        raise AmbiguousError(
            tr("{card} gives a choice here; add {choices}", card=noun(card), choices=choices)
        )
    if allowed == [()]:
        raise IllegalError(
            tr(
                "this move earns no {card} piece, but {written} is written",
                card=noun(card),
                written=spell(written),
            )
        )
    raise IllegalError(
        tr(
            "{card} does not allow {written} here, only {choices}",
            card=noun(card),
            written=spell(written),
            choices=choices,
        )
    )
