"""The file format of Under the Leaves."""

from hortus.games.leaves.position import LeavesPosition
from hortus.puzzles.game import Editor, FileFormat
from hortus.puzzles.leaves import reading, writing
from hortus.puzzles.leaves.schema import LeavesFile


def _editor() -> Editor[LeavesPosition]:
    from hortus.puzzles.leaves import editing

    return editing


FORMAT = FileFormat(
    schema=LeavesFile,
    read=reading.read,
    write=writing.write,
    editor=_editor,
)
