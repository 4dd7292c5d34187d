"""The file format of Under the Leaves."""

from hortus.puzzles.game import FileFormat
from hortus.puzzles.leaves import editing, reading, writing
from hortus.puzzles.leaves.schema import LeavesFile

FORMAT = FileFormat(
    schema=LeavesFile,
    read=reading.read,
    write=writing.write,
    add_move=editing.add_move,
    undo_move=editing.undo_move,
)
