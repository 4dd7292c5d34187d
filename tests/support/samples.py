"""Small files of every form, as the first release of format 1 read them."""

from pathlib import Path

FOLDER = Path(__file__).resolve().parents[1] / "format_1"
SAMPLES = {path.name: path.read_text(encoding="utf-8") for path in sorted(FOLDER.glob("*-*.*"))}
TOML_SAMPLES = [name for name in SAMPLES if name.endswith(".toml")]
