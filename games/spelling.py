"""Which name a word is a slip for. No suggestion is better than a wrong one."""

from collections.abc import Iterable
from itertools import groupby, pairwise

_KEY_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_ALIKE = ("aeiouy", "ckq", "csz", "fv", "mn", "0123456789")
_NEAR = {
    *(frozenset(pair) for row in _KEY_ROWS for pair in pairwise(row)),
    *(frozenset((one, other)) for group in _ALIKE for one in group for other in group),
}
"""Letters that fingers or ears mistake for each other. `corn` is no slip for `coin`."""
_LETTERS_FOR_A_SLIP = 4
_MOST_SLIPS = 3


def slip_for(word: str, names: Iterable[str]) -> str | None:
    """The name that needs the fewest slips, or else the only one that it begins. All are folded."""
    names = list(names)
    slips = {name: count for name in names if (count := _slips(word, name)) is not None}
    if slips:
        return min(slips, key=slips.__getitem__)
    begun = {name for name in names if len(word) >= _LETTERS_FOR_A_SLIP and name.startswith(word)}
    return begun.pop() if len(begun) == 1 else None


def _slips(word: str, name: str) -> int | None:
    if word == f"{name}s" or (name.isalpha() and _undoubled(word) == _undoubled(name)):
        return 1
    allowed = min(len(name) // _LETTERS_FOR_A_SLIP, _MOST_SLIPS)
    if len(name) >= 6 and word[:3] == name[:3]:
        allowed = max(allowed, 2)
    if len(name) == _LETTERS_FOR_A_SLIP - 1 and sorted(word) == sorted(name):
        allowed = 1
    if abs(len(word) - len(name)) > allowed:
        return None
    count = _distance(word, name)
    return count if count <= allowed else None


def _undoubled(word: str) -> list[str]:
    return [letter for letter, _ in groupby(word)]


def _distance(word: str, name: str) -> int:
    """Letters added, dropped, swapped or mistaken. Any other letter is one dropped, one added."""
    rows = [list(range(len(name) + 1))]
    for i, typed in enumerate(word, 1):
        row = [i]
        for j, meant in enumerate(name, 1):
            ways = [rows[-1][j] + 1, row[-1] + 1]
            if typed == meant or frozenset((typed, meant)) in _NEAR:
                ways.append(rows[-1][j - 1] + (typed != meant))
            if i > 1 and j > 1 and (word[i - 2], typed) == (meant, name[j - 2]):
                ways.append(rows[-2][j - 2] + 1)
            row.append(min(ways))
        rows.append(row)
    return rows[-1][-1]
