"""The keys of an Ora et Labora file."""

from typing import Annotated, Literal

from msgspec import Meta

from hortus.games.ora.land import TILES_IN_A_PILE
from hortus.puzzles.game import Count, File, Name, Section, Words
from hortus.puzzles.seats import with_lone_player

Ordinal = Annotated[int, Meta(ge=1)]
Sold = Annotated[int, Meta(ge=0, le=TILES_IN_A_PILE)]


class ClaimedParts(Section, kw_only=True):
    """A claimed total, claimed parts of it, or both."""

    total: int | None = None
    goods: int | None = None
    economic: int | None = None
    settlements: int | None = None


class Neutral(Section, kw_only=True):
    """The solo game's neutral player."""

    colour: Annotated[str | None, Meta(description="R, G, B or W, as in the ids of a log.")] = None
    board: Annotated[Words | None, Meta(description="The land, as a picture.")] = None
    prior: Annotated[str | None, Meta(description="The building that he stands on.")] = None
    brothers: Annotated[Words | None, Meta(description="The lay brothers' buildings.")] = None


class Seat(Neutral, kw_only=True):
    """A player. Beside a whole log, only the name, which is the colour, and the claim."""

    name: Name | None = None
    origin: Annotated[
        tuple[int, int] | str | None, Meta(description="The picture's top left: column and row.")
    ] = None
    goods: Annotated[dict[str, Count] | str | None, Meta(description="By code or name.")] = None
    claim: int | ClaimedParts | None = None


class Underway(Section, kw_only=True):
    """What has happened since the last COMMIT."""

    acted: Annotated[bool, Meta(description="The action is taken.")] = False
    settled: Annotated[bool, Meta(description="The phase's settlement is built.")] = False
    with_prior: Annotated[bool, Meta(description="WITH_PRIOR waits for its USE.")] = False
    offers: Annotated[Words | None, Meta(description="The follow-ups that are open.")] = None
    source: Annotated[str | None, Meta(description="The building that opened them.")] = None
    lapsed: Annotated[bool, Meta(description="Land was bought since they opened.")] = False
    neighbour_used: Annotated[bool, Meta(description="The Garden or Cottage has worked.")] = False
    fresh: Annotated[Words | None, Meta(description="Neutral cards placed in this phase.")] = None


class LayoutPuzzle(Section, kw_only=True):
    """What may be done to one player's land, for the highest total."""

    player: str | None = None
    cards: Annotated[Words | None, Meta(description="Any of these may be added.")] = None
    rearrange: Annotated[bool, Meta(description="All cards are lifted and laid again.")] = False
    clear: Annotated[bool, Meta(description="Forests and moors may be removed.")] = False
    pay: Annotated[bool, Meta(description="Added cards are paid for.")] = False
    land: Annotated[Count, Meta(description="How many tiles may be added, at no cost.")] = 0


class GameInProgress(File, kw_only=True):
    """The keys that only a typed game in progress has."""

    round: Annotated[Ordinal | None, Meta(description="With no round, a table is finished.")] = None
    country: Literal["france", "ireland"] | None = None
    length: Literal["short", "long"] | None = None
    phase: Literal["action", "settlement", "bonus", "over"] | None = None
    start: Annotated[str | None, Meta(description="This round's start player.")] = None
    turn: Annotated[str | None, Meta(description="Whose action it is.")] = None
    action: Annotated[Ordinal | None, Meta(description="Which action of the round it is.")] = None
    wheel: Annotated[
        dict[str, Count | str] | None,
        Meta(description='What each indicator shows; "6+" is the later of two steps that show 6.'),
    ] = None
    display: Annotated[Words | None, Meta(description="The buildings on offer.")] = None
    bought: Annotated[bool | None, Meta(description="This turn's land is bought.")] = None
    districts_sold: Sold | None = None
    plots_sold: Sold | None = None
    contract_price: Literal[1, 2] | None = None
    last_round: Annotated[Ordinal | None, Meta(description="Of a two-player game.")] = None
    underway: Underway | None = None
    neutral: Neutral | None = None


@with_lone_player(Seat)
class OraFile(GameInProgress, kw_only=True):
    """A log, a finished table or a game in progress. One player's keys may stand at the top."""

    rules: Annotated[str, Meta(description="printed or kennerspiel.")] = "printed"
    log: Annotated[
        Words | None, Meta(description="A whole game, or the commands since a typed position.")
    ] = None
    players: list[Seat] | None = None
    puzzle: LayoutPuzzle | None = None
