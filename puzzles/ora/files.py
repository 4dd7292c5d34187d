"""The file format of Ora et Labora."""

from pathlib import Path
from types import MappingProxyType

from hortus.games.ora.position import OraPosition
from hortus.games.ora.rules import KENNERSPIEL
from hortus.puzzles.game import FileFormat
from hortus.puzzles.ora import editing, reading, writing
from hortus.puzzles.ora.schema import OraFile


class OraFormat:
    schema = OraFile
    bare_log = MappingProxyType({"rules": KENNERSPIEL.name})
    read = staticmethod(reading.read)
    write = staticmethod(writing.write)
    add_move = staticmethod(editing.add_move)
    undo_move = staticmethod(editing.undo_move)

    @property
    def template(self) -> str:
        return Path(__file__).with_name("template.toml").read_text(encoding="utf-8")


FORMAT: FileFormat[OraPosition, OraFile] = OraFormat()
