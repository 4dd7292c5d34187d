"""Who sits where: the order that a seed in a log's START line stands for."""

from collections.abc import Sequence

_WORD = 2**32
_MULTIPLIER = 6364136223846793005
_NEUTRAL_COLOURS = "RBGW"


class _Pcg32:
    """The XSH-RR generator of the PCG family."""

    def __init__(self, value: int, stream: int) -> None:
        self._increment = 2 * stream + 1
        self._state = value + self._increment
        self._step()

    def below(self, limit: int) -> int:
        while (output := self._output()) < _WORD % limit:
            pass
        return output % limit

    def _step(self) -> None:
        self._state = (self._state * _MULTIPLIER + self._increment) % 2**64

    def _output(self) -> int:
        bits = (((self._state >> 18) ^ self._state) >> 27) % _WORD
        turn = self._state >> 59
        self._step()
        return (bits >> turn | bits << (32 - turn)) % _WORD


def seat(colours: Sequence[str], seed: int) -> tuple[str, ...]:
    """The colours in seat order. A lone colour is followed by the neutral player's."""
    first = _Pcg32(seed, 42069)
    second = _Pcg32(first.below(_WORD - 1), 12345)
    if len(colours) == 1:
        others = [colour for colour in _NEUTRAL_COLOURS if colour != colours[0]]
        return colours[0], others[first.below(len(others))]
    waiting, seated = list(colours), []
    while len(waiting) > 1:
        drawn = second.below(len(waiting))
        seated.append(waiting[drawn])
        waiting[drawn] = waiting[-1]
        waiting.pop()
    return (*seated, *waiting)
