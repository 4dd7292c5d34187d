"""The land of a last move: every tile, clearing and card on its own space, in the order of play."""

from collections import defaultdict
from collections.abc import Iterator, Mapping

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar

from hortus.games.ora.cards import FOREST, MOOR, Card, Terrain
from hortus.games.ora.land import Land, Space, Tile
from hortus.games.ora.scoring import score_land
from hortus.models.ora.cloister import keep_cloister_whole
from hortus.models.ora.counting.lots import added_dwelling, lot_at
from hortus.models.ora.counting.outlook import Outlook
from hortus.models.ora.counting.reach import followers
from hortus.models.ora.tiles import keep_tiles_apart
from hortus.models.sums import Amount, total

_Sums = dict[Space, list[Amount]]


class ExactGround:
    """A `Ground` for stretches of one action, so that `lay` brings at most one settlement."""

    def __init__(self, model: CpModel, outlook: Outlook) -> None:
        self._model, self._land = model, outlook.player.land
        self._by_coast = outlook.state.rules.district_by_coast
        self._builds_again = outlook.builds_again
        self._most_tiles, self._tiles_so_far = outlook.purchases, 0
        self._depth: dict[Tile, int] = {}
        self._added: dict[Tile, list[IntVar]] = defaultdict(list)
        self._terrains: dict[Space, dict[Terrain, list[Amount]]] = defaultdict(dict)
        self._room: _Sums = defaultdict(list)
        self._standing: dict[Card, _Sums] = {FOREST: defaultdict(list), MOOR: defaultdict(list)}
        self._at: dict[Card, dict[Space, list[IntVar]]] = defaultdict(lambda: defaultdict(list))
        self._last_cleared: dict[Card, Mapping[Space, IntVar]] = {}
        self._settlings: list[dict[Space, list[IntVar]]] = []
        self._gains: list[Amount] = []
        self._open(self._land.terrain, self._land.cards, 1)

    def add_tiles(self, districts: Amount, plots: Amount, most: int) -> list[Mapping[Tile, IntVar]]:
        # A purchase is one tile. The Bulwark's two come on top of all purchases.
        self._most_tiles += most if most > 1 else 0
        slots = [self._one_more_tile() for _ in range(most)]
        for is_district, count in ((True, districts), (False, plots)):
            chosen = (
                c for slot in slots for t, c in slot.items() if t.side.is_district == is_district
            )
            self._model.add(total(chosen) == count)
        return slots

    def clear(self, landscape: Card, count: Amount) -> Mapping[Space, IntVar]:
        cleared = {}
        for space, standing in self._standing[landscape].items():
            cleared[space] = self._model.new_bool_var("")
            standing.append(-cleared[space])
            self._model.add(total(standing) >= 0)
            self._room[space].append(cleared[space])
        self._model.add(total(cleared.values()) == count)
        self._last_cleared[landscape] = cleared
        return cleared

    def lay(self, cards: Mapping[Card, IntVar]) -> None:
        settling: dict[Space, list[IntVar]] = defaultdict(list)
        taking: dict[Space, list[IntVar]] = defaultdict(list)
        for card, is_laid in cards.items():
            spaces = dict(self._spaces_for(card))
            self._model.add(total(spaces.values()) == is_laid)
            for space, chosen in spaces.items():
                self._at[card][space].append(chosen)
                taking[space].append(chosen)
                if card.is_settlement:
                    settling[space].append(chosen)
        for space, takers in taking.items():
            self._room[space].append(-total(takers))
            self._model.add(total(self._room[space]) >= 0)
        self._settlings.append(settling)

    def lay_first(self, card: Card, unless: Amount) -> None:
        land, forests = self._whole_land(), self._standing[FOREST]
        for space, chosen in self._at[card].items():
            if card.cloister and not land.touches_cloister(space):
                self._model.add(total(chosen) <= unless)
            elif space in forests:
                self._model.add(total(chosen) + self._last_cleared[FOREST][space] <= 1 + unless)

    def landscape(self) -> Amount:
        return total(n for spaces in self._standing.values() for s in spaces.values() for n in s)

    def lies_beside(self, card: Card, space: Space) -> Amount:
        return self._beside(self._whole_land(), self._at.get(card, {}), space)

    def points(self) -> Amount:
        land = self._whole_land()
        self._tiles_do_not_overlap()
        self._cloister_is_whole(land)
        touching = (gain for s in self._settlings if s for gain in self._touching(land, s))
        return score_land(self._land).total + total(self._gains) + total(touching)

    def space_of(self, card: Card, solver: CpSolver) -> Space:
        return next(at for at, chosen in self._at[card].items() if any(map(solver.value, chosen)))

    def _open(
        self, terrain: Mapping[Space, Terrain], cards: Mapping[Space, Card], there: Amount
    ) -> None:
        for space, kind in terrain.items():
            self._terrains[space].setdefault(kind, []).append(there)
            if space not in cards:
                self._room[space].append(there)
            elif cards[space].is_landscape:
                self._standing[cards[space]][space].append(there)

    def _one_more_tile(self) -> Mapping[Tile, IntVar]:
        model = self._model
        self._tiles_so_far = min(self._tiles_so_far + 1, self._most_tiles)
        self._reach_further()
        supports: dict[Tile, list[IntVar]] = defaultdict(list)
        for tile, added in self._added.items():
            for later in followers(tile, self._by_coast):
                supports[later] += added
        slot = {tile: model.new_bool_var("") for tile in self._depth}
        model.add_at_most_one(slot.values())
        for tile, chosen in slot.items():
            if self._depth[tile] > 1:
                model.add_bool_or([*supports[tile], ~chosen])
            self._added[tile].append(chosen)
            self._open(tile.terrain, tile.landscape, chosen)
        return slot

    def _reach_further(self) -> None:
        """Add the tiles that can come as the last of so many."""
        depth, land = self._tiles_so_far, self._land
        if depth == 1:
            tiles = land.tiles_for(district_by_coast=self._by_coast)
        else:
            before = [tile for tile, n in self._depth.items() if n == depth - 1]
            tiles = [later for tile in before for later in followers(tile, self._by_coast)]
        for tile in tiles:
            if land.terrain.keys().isdisjoint(tile.terrain):
                self._depth.setdefault(tile, depth)

    def _spaces_for(self, card: Card) -> Iterator[tuple[Space, IntVar]]:
        for space in self._room:
            terrains = self._terrains[space]
            if fitting := [kind for kind in terrains if kind in card.terrains]:
                chosen = self._model.new_bool_var("")
                if len(fitting) < len(terrains):
                    self._model.add(chosen <= total(n for kind in fitting for n in terrains[kind]))
                self._gains.append(lot_at(self._land, space, fitting[0]).gain(card) * chosen)
                yield space, chosen

    def _whole_land(self) -> Land:
        """Every tile at once. Two spaces that both hold a card touch here as they really do."""
        return self._land.with_tiles(self._added)

    def _beside(self, land: Land, at: Mapping[Space, list[IntVar]], space: Space) -> Amount:
        return total(chosen for other in land.neighbours(space) for chosen in at.get(other, ()))

    def _tiles_do_not_overlap(self) -> None:
        ways = ((tile, way) for tile, added in self._added.items() for way in added)
        keep_tiles_apart(self._model, ways)

    def _cloister_is_whole(self, land: Land) -> None:
        cloisters = [at for card, at in self._at.items() if card.cloister]
        cloistered = {space: self._model.new_bool_var("") for at in cloisters for space in at}
        for space, is_cloister in cloistered.items():
            self._model.add(is_cloister == total(c for at in cloisters for c in at.get(space, ())))
        keep_cloister_whole(
            self._model, land, cloistered, len(cloisters) if self._builds_again else 1
        )

    def _touching(self, land: Land, settling: Mapping[Space, list[IntVar]]) -> Iterator[Amount]:
        """What each other new card adds to one new settlement."""
        model = self._model
        own = {chosen.index for choices in settling.values() for chosen in choices}
        for card, everywhere in self._at.items():
            at = {s: [c for c in cs if c.index not in own] for s, cs in everywhere.items()}
            if not (gain := added_dwelling(card)) or not any(at.values()):
                continue
            touch = model.new_bool_var("")
            model.add(touch <= total(chosen for choices in at.values() for chosen in choices))
            model.add(touch <= total(c for choices in settling.values() for c in choices))
            for space, choices in settling.items():
                here, beside = total(choices), self._beside(land, at, space)
                model.add(touch + here <= 1 + beside if gain > 0 else here + beside <= 1 + touch)
            yield gain * touch
