"""What limits a garden's bees, hummingbirds and dwellers, in words."""

from collections.abc import Mapping

from hortus.games.leaves.tiles import COLOURS
from hortus.models.leaves.counting.tally import Tally

_NEEDS = {
    "thoughtful": "each takes four unused spaces of one colour",
    "restless": "each takes a zone of five spaces that has none",
    "flirty": "each takes four unused spaces across a newly shared side",
    "runner": "each takes a zone of its own, with a line of four through a tile's pair of spaces",
    "host": "each takes two mushrooms of one colour",
    "explorer": "two mushrooms always stay free",
    "collector": "each takes a new pair of mushrooms, and pairs form no ring",
    "loner": "each takes a mushroom at a new meeting point of four tiles",
    "diver": "each takes two puddles that are in no group",
    "skipper": "each takes two neighbouring tiles with their puddles in the same corner",
    "friendly": "each takes a new pair of puddles, and pairs form no ring",
    "shy": "each takes a puddle at a new meeting point of four tiles",
}


def what_limits(tally: Tally, ceilings: Mapping[str, int]) -> tuple[str, ...]:
    """One sentence for each count, given its ceiling."""
    prospects = tally.prospects
    if not prospects.place:
        return ("No tile is left to lay.",)
    now = prospects.garden.counts

    def sentence(title: str, name: str, cause: str) -> str:
        return f"{title.capitalize()}: {now[name]} now, at most {ceilings[name]}; {cause}."

    return (
        sentence("bees", "bees", _bees(tally)),
        sentence("hummingbirds", "hummingbirds", _hummingbirds(tally)),
        *(
            sentence(card, kind, _NEEDS[card] + _supply(tally, kind))
            for kind, card in prospects.garden.cards.dwellers.items()
        ),
    )


def _bees(tally: Tally) -> str:
    births = {
        COLOURS[colour.letter]: max(pattern.births for pattern in patterns)
        for colour, patterns in tally.patterns.items()
    }
    allowed = ", ".join(f"{most} {colour}" for colour, most in births.items() if most)
    if not allowed:
        return "no colour has the spaces for a new zone"
    shared = ", and not all at once" if len(tally.prospects.tiles) > tally.prospects.place else ""
    return f"a new zone takes three spaces on two tiles, which allows {allowed} at most{shared}"


def _hummingbirds(tally: Tally) -> str:
    prospects = tally.prospects
    complete = len(prospects.layout.tiles) - len(prospects.spoilt) + prospects.place
    cause = f"no more than {_some(complete, 'tile')} can be complete"
    if prospects.spoilt:
        cause += f", as {_some(len(prospects.spoilt), 'tile')} can no longer be pollinated in full"
    return cause + ", and each further bird needs three complete tiles in a line"


def _supply(tally: Tally, kind: str) -> str:
    place, puddles = tally.prospects.place, tally.prospects.puddle_tiles
    if kind == "leaf":
        return f", with {_some(place, 'tile')} to come"
    most = puddles[-1] if kind == "puddle" else place - puddles[0]
    return f", with up to {_some(most, kind)} to come" if most else f", and no {kind} is to come"


def _some(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"
