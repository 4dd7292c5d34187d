"""A layout puzzle, solved by moving cards. The try lives in the entry, and not in the file."""

from collections.abc import Iterator
from functools import cached_property

from hortus.games.errors import IllegalError
from hortus.games.ora.cards import COLOURS, Card
from hortus.games.ora.land import Land, Space, Tile, space_name
from hortus.games.ora.legality import cut_off_cloister
from hortus.games.ora.position import OraPosition
from hortus.games.ora.puzzle import Puzzle
from hortus.games.ora.scoring import score_land
from hortus.games.ora.state import Site
from hortus.languages import noun, tr, trn
from hortus.solver.ora.layout.solution import OraSolution
from hortus.web.game import Clue
from hortus.web.ora import sheet
from hortus.web.ora.controls import Act, Dock, choose_tile
from hortus.web.ora.entry import Arrangement, Entry
from hortus.web.ora.faces import amounts, card_info, face
from hortus.web.ora.lands import Canvas, grid
from hortus.web.ora.scene import Loose, Scene, SeatTab, Shelf


def task_of(puzzle: Puzzle | None) -> str | None:
    if puzzle is None or not (puzzle.cards or puzzle.rearrange or puzzle.land):
        return None
    freedoms = [
        puzzle.cards and tr("Add any of the cards on offer."),
        puzzle.cards and puzzle.pay and tr("Pay for each from the goods."),
        puzzle.rearrange and tr("Every card but the three basic buildings may move."),
        puzzle.clear and tr("Forests and moors may be covered."),
        puzzle.land
        and trn(
            "You may add {count} district or plot.",
            "You may add {count} districts or plots.",
            puzzle.land,
        ),
    ]
    return " ".join([tr("Reach the highest total."), *(s for s in freedoms if isinstance(s, str))])


def clue(position: OraPosition, solution: OraSolution, level: int) -> Clue:
    """The first card of the answer: which it is, then its row, and then its space."""
    assert isinstance(solution.after, OraPosition)
    own, best = Trying(position, Entry()), solution.after.holdings()[0].land
    if tiles := own.task.tiles_added(best):
        if level == 1:
            return Clue(tr("Begin by adding land."), Entry().plain())
        if level == 2:
            return Clue(tr("Begin by adding land of this kind."), _adding(own.first_like(tiles[0])))
        return Clue(tr("Add it like this."), _adding(tiles[0]))
    moved = [
        at
        for at, card in best.cards.items()
        if card in own.movable and own.land.cards.get(at) != card
    ]
    if not moved:
        return Clue(tr("No card has to be laid or moved."), Entry().plain())
    space = max(moved, key=lambda at: best.cards[at].is_settlement)
    card = best.cards[space]
    lit, words = (
        ([], tr("Begin with the {card}.", card=noun(card.name))),
        ([at for at in best.terrain if at[1] == space[1]], tr("It goes in the lit row.")),
        ([space], tr("It goes on the lit space.")),
    )[level - 1]
    return Clue(words, Entry(card=card.id, lit=tuple(Site(0, at) for at in lit)).plain())


def _adding(tile: Tile) -> dict[str, object]:
    return Entry(doing="land", tile=tile).plain()


class Trying:
    """The puzzle's land with the player's arrangement on it."""

    def __init__(self, position: OraPosition, entry: Entry) -> None:
        self._position, self._entry = position, entry
        self._holding = position.puzzle_holding()
        self.task = task = position.task(self._holding, position.puzzle or Puzzle())
        self.movable = (*task.lifted, *task.offered)
        kept = entry.kept or Arrangement({c.id: at for at, c in task.land.cards.items()})
        self._ground, self._tiles = task.after_lifting(task.land), list[Tile]()
        for tile in kept.tiles:
            if tile in self._tiles_on_offer():
                self._ground = self._ground.with_tile(tile)
                self._tiles.append(tile)
        self._laid = {
            card: kept.cards[card.id]
            for card in self.movable
            if card.id in kept.cards and self._fits(card, kept.cards[card.id])
        }
        self.land = self._land_with(self._laid)

    def first_like(self, tile: Tile) -> Tile:
        return next(own for own in self._tiles_on_offer() if own.side is tile.side)

    def attempt(self) -> str:
        """As `hortus.attempt` takes it. Empty while nothing has changed."""
        if fault := next(self._faults(), None):
            raise IllegalError(fault)
        cards = (f"{card.id} {space_name(space)}" for card, space in self._laid.items())
        return "\n".join([*(f"{side.name} {row}" for side, row in self._tiles), *cards])

    def scene(self) -> Scene:
        holding, canvas, dock = self._holding, Canvas(self.land), Dock()
        canvas.lit = {site.space for site in self._entry.lit}
        canvas.open = set(self._laid.values())
        canvas.changed = {at for c, at in self._laid.items() if self.task.land.cards.get(at) != c}
        for space, card in self.land.cards.items():
            if not card.is_landscape:
                canvas.acts[space] = Act(entry=self._holding_card(card))
        if self._entry.doing == "land" and self._tiles_on_offer():
            self._offer_land(dock, canvas)
        elif self._card:
            self._offer_card(dock, canvas, self._card)
        else:
            self._at_rest(dock)
        layout = self.task.paid_for(self.land)
        goods = self.task.goods_left(layout) if layout else holding.goods
        waiting = [
            Loose(
                card.id, face(card), Act(entry=self._holding_card(card)), True, card == self._card
            )
            for card in self.movable
            if card not in self._laid
        ]
        return Scene(
            seats=[SeatTab(tr("Total"), holding.colour or COLOURS[0], self._total(self.land))],
            seat=0,
            land=grid(canvas),
            goods=amounts(goods),
            dock=dock,
            shelves=[Shelf(tr("Cards to lay"), waiting)] * bool(waiting),
        )

    @cached_property
    def _card(self) -> Card | None:
        cards = (*self.movable, *self.land.cards.values())
        return next((card for card in cards if card.id == self._entry.card), None)

    def _at_rest(self, dock: Dock) -> None:
        dock.prompt, dock.problem = (
            tr("Tap a card, and then its space."),
            next(self._faults(), None),
        )
        if self.task.puzzle.land:
            adding = Entry(doing="land") if self._tiles_on_offer() else None
            dock.acts.append(Act(tr("Add land"), adding))
        if self._tiles:
            dock.acts.append(Act(tr("Remove it"), self._arranged(self._laid, self._tiles[:-1])))

    def _offer_land(self, dock: Dock, canvas: Canvas) -> None:
        entry = self._entry
        dock.prompt, dock.close = tr("Choose the land, and where it goes."), Entry()
        tile = choose_tile(dock, self._tiles_on_offer(), entry.tile, lambda t: entry.but(tile=t))
        canvas.show_tile(tile)
        added = self._arranged(self._laid, [*self._tiles, tile])
        dock.acts.append(Act(tr("Confirm"), added, look="primary"))

    def _offer_card(self, dock: Dock, canvas: Canvas, card: Card) -> None:
        dock.card, dock.close = card_info(card, self._position.rules), Entry()
        for settlement in score_land(self.land).each_settlement:
            if settlement.card == card:
                dock.notes.append(sheet.working(settlement))
        if card not in self.movable:
            return
        canvas.open = set()
        canvas.ghosts = set(self.land.spaces_with(card))
        now = self._total(self.land)
        for space in self.land.terrain:
            if space != self._laid.get(card) and self._fits(card, space):
                laid = self._moved(card, space)
                if (total := self._total(self._land_with(laid))) is not None:
                    canvas.open.add(space)
                    canvas.acts[space] = Act(entry=self._arranged(laid, self._tiles))
                    canvas.gains[space] = total - (now or 0)
        if canvas.open:
            dock.prompt = tr("Tap its space.")
        elif any(self._fits(card, space) for space in self.land.terrain) and card not in self._laid:
            dock.prompt = tr("The goods cannot pay for it too.")
        else:
            dock.prompt = tr("No other space fits it.")
        if card in self._laid:
            rest = {other: space for other, space in self._laid.items() if other != card}
            dock.acts.append(Act(tr("Take it off the land"), self._arranged(rest, self._tiles)))

    def _moved(self, card: Card, space: Space) -> dict[Card, Space]:
        """A card that lies there takes the place of this one if it can, and else is taken off."""
        laid, origin = dict(self._laid), self._laid.get(card)
        for other in [other for other, at in laid.items() if at == space]:
            del laid[other]
            if origin is not None and self._fits(other, origin):
                laid[other] = origin
        return laid | {card: space}

    def _fits(self, card: Card, space: Space) -> bool:
        lying = self._ground.cards.get(space)
        is_free = lying is None or self.task.gives_way(lying)
        return is_free and self._ground.terrain.get(space) in card.terrains

    def _faults(self) -> Iterator[str]:
        for card in self.task.lifted:
            if card not in self._laid:
                yield tr("The {card} must be laid again.", card=noun(card.name))
        if cut_off_cloister(self.land):
            yield tr("The cloister buildings must all touch one another.")

    def _total(self, land: Land) -> int | None:
        """None if the goods cannot pay for it."""
        layout = self.task.paid_for(land)
        return score_land(land, self.task.goods_left(layout)).total if layout else None

    def _land_with(self, laid: dict[Card, Space]) -> Land:
        cards = {space: card for card, space in laid.items()}
        return Land(self._ground.ground, {**self._ground.cards, **cards})

    def _tiles_on_offer(self) -> list[Tile]:
        land = self._ground
        if len(self._tiles) >= self.task.puzzle.land:
            return []
        tiles = land.tiles_for(district_by_coast=self.task.district_by_coast)
        return [
            t for t in tiles if (land.districts_left if t.side.is_district else land.plots_left)
        ]

    def _holding_card(self, card: Card) -> Entry:
        return Entry(card=None if card == self._card else card.id)

    def _arranged(self, laid: dict[Card, Space], tiles: list[Tile]) -> Entry:
        return Entry(kept=Arrangement({card.id: at for card, at in laid.items()}, tuple(tiles)))
