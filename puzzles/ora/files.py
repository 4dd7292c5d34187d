"""The file format of Ora et Labora."""

from hortus.games.ora.rules import KENNERSPIEL
from hortus.puzzles.game import FileFormat
from hortus.puzzles.ora import editing, reading, writing
from hortus.puzzles.ora.schema import OraFile

FORMAT = FileFormat(
    schema=OraFile,
    bare_log={"rules": KENNERSPIEL.name},
    read=reading.read,
    write=writing.write,
    add_move=editing.add_move,
    undo_move=editing.undo_move,
)
