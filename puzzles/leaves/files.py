"""The file format of Under the Leaves."""

from pathlib import Path

from hortus.games.leaves.position import LeavesPosition
from hortus.puzzles.game import FileFormat
from hortus.puzzles.leaves import editing, reading, writing
from hortus.puzzles.leaves.schema import LeavesFile


class LeavesFormat:
    schema = LeavesFile
    bare_log = None
    read = staticmethod(reading.read)
    write = staticmethod(writing.write)
    add_move = staticmethod(editing.add_move)
    undo_move = staticmethod(editing.undo_move)

    @property
    def template(self) -> str:
        return Path(__file__).with_name("template.toml").read_text(encoding="utf-8")


FORMAT: FileFormat[LeavesPosition, LeavesFile] = LeavesFormat()
