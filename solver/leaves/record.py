"""A record garden as an answer."""

from hortus.games.errors import InputError
from hortus.games.leaves.garden import OBJECTIVES, Garden
from hortus.games.leaves.layout import ROUNDS
from hortus.games.leaves.position import LeavesPosition
from hortus.games.leaves.replay import replay
from hortus.games.leaves.task import Task
from hortus.games.leaves.tiles import GARDEN_TILES, START_TILES, Tile
from hortus.languages import Phrase, tr
from hortus.solver.leaves.proof.ceilings import counting_ceiling
from hortus.solver.leaves.solution import LeavesSolution, clues
from hortus.solver.leaves.wording import steps
from hortus.solver.results import status_of

_RECORDS = {
    "total": Phrase("This is the file's record for the highest total, replayed by the rules."),
    "bees": Phrase("This is the file's record for the most bees, replayed by the rules."),
    "hummingbirds": Phrase(
        "This is the file's record for the most hummingbirds, replayed by the rules."
    ),
    "dwellers": Phrase("This is the file's record for the most dwellers, replayed by the rules."),
}


def record_of(position: LeavesPosition) -> LeavesSolution | None:
    """A lone finished garden whose moves score what its file's record says. Nothing is searched."""
    record, (player, *rivals) = position.record, position.players
    if record is None or rivals or player.start is None or len(player.moves) < ROUNDS:
        return None
    (garden,) = replay(position)[0].gardens
    objective = next((name for name in OBJECTIVES if garden.value(name) == record.value), None)
    if objective is None:
        raise InputError(
            tr(
                "the moves score {total}, not {claimed}", total=garden.value(), claimed=record.value
            ),
            "record.value",
        )

    def begun(start: Tile) -> Garden:
        return Garden.begin(start, position.cards, position.rules)

    tasks = (Task(begun(s), tuple(GARDEN_TILES), ROUNDS, objective=objective) for s in START_TILES)
    bound = counted = max(counting_ceiling(task).value for task in tasks)
    notes = [
        _RECORDS[objective](),
        tr("Nothing was searched. The ceiling is for these cards and any tiles of the box."),
    ]
    if record.ceiling is not None and record.ceiling < counted:
        if record.is_bundled:
            bound = record.ceiling
            notes.append(
                tr("CP-SAT proved the ceiling of {bound} when the record was set.", bound=bound)
            )
        else:
            notes.append(
                tr(
                    "The file gives a ceiling of {bound}, which was not checked.",
                    bound=record.ceiling,
                )
            )
    value = garden.value(objective)
    return LeavesSolution(
        game=position.game,
        status=status_of(value, bound),
        value=value,
        bound=bound,
        proved_by=("search" if bound == counted else "cp-sat") if value == bound else None,
        play=tuple(map(str, player.moves)),
        steps=tuple(steps(begun(player.start), player.moves)),
        clues=clues(position, player.moves[0]),
        after=position,
        notes=tuple(notes),
    )
