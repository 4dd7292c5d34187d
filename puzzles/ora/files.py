"""The file format of Ora et Labora."""

from hortus.games.ora.position import OraPosition
from hortus.games.ora.rules import KENNERSPIEL
from hortus.puzzles.game import Editor, FileFormat
from hortus.puzzles.ora import reading, writing
from hortus.puzzles.ora.schema import OraFile


def _editor() -> Editor[OraPosition]:
    from hortus.puzzles.ora import editing

    return editing


FORMAT = FileFormat(
    schema=OraFile,
    bare_log={"rules": KENNERSPIEL.name},
    read=reading.read,
    write=writing.write,
    editor=_editor,
)
