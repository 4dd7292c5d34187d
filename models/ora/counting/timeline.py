"""What a solo plan does to the land and when, so that it can be laid out anew."""

from collections.abc import Sequence
from typing import NamedTuple

from hortus.games.ora.cards import FOREST, MOOR, Card, Terrain
from hortus.games.ora.engine import apply
from hortus.games.ora.land import Space, Tile
from hortus.games.ora.notation import Command, Verb, buy
from hortus.games.ora.state import FollowUp, State


class Lot(NamedTuple):
    """A space, where the plan first had it."""

    at: Space
    terrain: Terrain
    landscape: Card | None
    tile: int
    """Which of the plan's purchases brings it; -1 if the land has it already."""


class Timeline:
    """What a plan does to the land. Each event comes with the index of its command."""

    def __init__(self, state: State, commands: Sequence[Command]) -> None:
        self.state, self.commands = state, commands
        land = self.state.players[0].land
        self.fixed = {at: card for at, card in land.cards.items() if not card.is_landscape}
        self.lots = [
            Lot(at, terrain, None if at in self.fixed else land.cards.get(at), -1)
            for at, terrain in land.terrain.items()
        ]
        self.tiles: list[tuple[int, Tile]] = []
        self.clearings: list[tuple[int, Card]] = []
        self.cards: list[tuple[int, Card, Space]] = [(-1, c, at) for at, c in self.fixed.items()]
        self.beside: dict[Card, Card] = {}
        """The buildings that are used through a neighbour, and that neighbour."""
        state = self.state.copy()
        for index, command in enumerate(self.commands):
            self._note(index, command, state)
            apply(state, command)
        self.land = state.players[0].land
        """As the plan leaves it."""

    def _note(self, index: int, command: Command, state: State) -> None:
        source = state.progress.source
        if tile := command.tile:
            for at, terrain in tile.terrain.items():
                self.lots.append(Lot(at, terrain, tile.landscape.get(at), len(self.tiles)))
            self.tiles.append((index, tile))
        elif command.verb not in (Verb.BUILD, Verb.SETTLE):
            landscape = MOOR if command.verb is Verb.CUT_PEAT else FOREST
            self.clearings += [(index, landscape)] * len(command.spaces)
        elif command.verb is Verb.SETTLE or not state.in_neutral_phase:
            self.cards.append((index, state.rules.cards[command.card], command.spaces[0]))
        through_neighbour = FollowUp.USE_NEIGHBOUR in state.progress.offers
        if command.verb is Verb.USE and through_neighbour and source and source.seat == 0:
            self.beside[state.rules.cards[command.card]] = state.card_at(source)

    def opened(self, lot: Lot) -> int:
        return self.tiles[lot.tile][0] if lot.tile >= 0 else -1

    def rewritten(self, rows: Sequence[int], homes: Sequence[int]) -> tuple[Command, ...]:
        """The commands with each tile in its row, and each card on the lot of that index."""
        commands = list(self.commands)
        for (index, tile), row in zip(self.tiles, rows, strict=True):
            commands[index] = buy(tile._replace(row=row))
        moved = [*(row - tile.row for (_, tile), row in zip(self.tiles, rows, strict=True)), 0]
        spaces = [(lot.at[0], lot.at[1] + moved[lot.tile]) for lot in self.lots]
        needed = {}
        for (index, _, _), home in zip(self.cards, homes, strict=True):
            needed[home] = index
            if index >= 0:
                commands[index] = commands[index]._replace(spaces=(spaces[home],))
        standing = sorted(range(len(self.lots)), key=lambda n: needed.get(n, len(commands)))
        cleared: dict[int, list[Space]] = {}
        for index, landscape in self.clearings:
            number = next(
                n
                for n in standing
                if self.lots[n].landscape == landscape and self.opened(self.lots[n]) < index
            )
            standing.remove(number)
            cleared.setdefault(index, []).append(spaces[number])
        for index, found in cleared.items():
            commands[index] = commands[index]._replace(spaces=tuple(found))
        return tuple(commands)
