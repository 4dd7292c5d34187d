"""What limits a garden's bees, hummingbirds and dwellers, in words."""

from collections.abc import Mapping

from hortus.games.leaves.tiles import COLOURS
from hortus.languages import Phrase, Plural, noun, tr, trn
from hortus.models.leaves.counting.tally import Tally

_NEEDS = {
    "thoughtful": Phrase("each takes four unused spaces of one colour"),
    "restless": Phrase("each takes a zone of five spaces that has none"),
    "flirty": Phrase("each takes four unused spaces across a newly shared side"),
    "runner": Phrase(
        "each takes a zone of its own, with a line of four through a tile's pair of spaces"
    ),
    "host": Phrase("each takes two mushrooms of one colour"),
    "explorer": Phrase("two mushrooms always stay free"),
    "collector": Phrase("each takes a new pair of mushrooms, and pairs form no ring"),
    "loner": Phrase("each takes a mushroom at a new meeting point of four tiles"),
    "diver": Phrase("each takes two puddles that are in no group"),
    "skipper": Phrase("each takes two neighbouring tiles with their puddles in the same corner"),
    "friendly": Phrase("each takes a new pair of puddles, and pairs form no ring"),
    "shy": Phrase("each takes a puddle at a new meeting point of four tiles"),
}
_SOME_TO_COME = {
    "leaf": Plural("{need}, with {count} tile to come", "{need}, with {count} tiles to come"),
    "mushroom": Plural(
        "{need}, with up to {count} mushroom to come",
        "{need}, with up to {count} mushrooms to come",
    ),
    "puddle": Plural(
        "{need}, with up to {count} puddle to come", "{need}, with up to {count} puddles to come"
    ),
}
_NONE_TO_COME = {
    "mushroom": Phrase("{need}, and no mushroom is to come"),
    "puddle": Phrase("{need}, and no puddle is to come"),
}


def what_limits(tally: Tally, ceilings: Mapping[str, int]) -> tuple[str, ...]:
    """One sentence for each count, given its ceiling."""
    prospects = tally.prospects
    if not prospects.place:
        return (tr("No tile is left to lay."),)
    now = prospects.garden.counts

    def sentence(title: str, name: str, cause: str) -> str:
        return tr(
            "{title}: {now} now, at most {most}; {cause}.",
            title=title.capitalize(),
            now=now[name],
            most=ceilings[name],
            cause=cause,
        )

    return (
        sentence(tr("Bees"), "bees", _bees(tally)),
        sentence(tr("Hummingbirds"), "hummingbirds", _hummingbirds(tally)),
        *(
            sentence(noun(card), kind, _with_supply(_NEEDS[card](), tally, kind))
            for kind, card in prospects.garden.cards.dwellers.items()
        ),
    )


def _bees(tally: Tally) -> str:
    births = {
        COLOURS[colour.letter]: max(pattern.births for pattern in patterns)
        for colour, patterns in tally.patterns.items()
    }
    zones = ", ".join(
        tr("{zones} {colour}", zones=most, colour=noun(colour))
        for colour, most in births.items()
        if most
    )
    if not zones:
        return tr("no colour has the spaces for a new zone")
    if len(tally.prospects.tiles) > tally.prospects.place:
        return tr(
            "a new zone takes three spaces on two tiles, which allows {zones} at most, "
            "and not all at once",
            zones=zones,
        )
    return tr(
        "a new zone takes three spaces on two tiles, which allows {zones} at most", zones=zones
    )


def _hummingbirds(tally: Tally) -> str:
    prospects = tally.prospects
    cause = trn(
        "no more than {count} tile can be complete",
        "no more than {count} tiles can be complete",
        len(prospects.layout.tiles) - len(prospects.spoilt) + prospects.place,
    )
    if prospects.spoilt:
        cause = trn(
            "{limit}, as {count} tile can no longer be pollinated in full",
            "{limit}, as {count} tiles can no longer be pollinated in full",
            len(prospects.spoilt),
            limit=cause,
        )
    return tr("{limit}, and each further bird needs three complete tiles in a line", limit=cause)


def _with_supply(need: str, tally: Tally, kind: str) -> str:
    place, puddles = tally.prospects.place, tally.prospects.puddle_tiles
    most = {"leaf": place, "mushroom": place - puddles[0], "puddle": puddles[-1]}[kind]
    return _SOME_TO_COME[kind](most, need=need) if most else _NONE_TO_COME[kind](need=need)
