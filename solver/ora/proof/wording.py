"""What holds a player's ceiling down, in words."""

from collections.abc import Iterator

from hortus.games.ora.functions import Effect
from hortus.games.ora.goods import Good
from hortus.languages import Plural, tr, trn
from hortus.models.ora.counting.outlook import Outlook
from hortus.solver.ora.proof.arithmetic import Parts

_ACTIONS = Plural("{count} action", "{count} actions")
_PHASES = Plural("{count} settlement phase", "{count} settlement phases")
_HIRES = Plural("{count} use of the neutral prior", "{count} uses of the neutral prior")
_PURCHASES = Plural("{count} purchase of land", "{count} purchases of land")
_IN_PHASES = Plural(
    "Of {count} settlement not yet built, {phases} can come in a phase.",
    "Of {count} settlements not yet built, {phases} can come in a phase.",
)
_IN_PHASES_OR_CASTLE = Plural(
    "Of {count} settlement not yet built, {phases} can come in a phase, "
    "and one for each use of the Castle.",
    "Of {count} settlements not yet built, {phases} can come in a phase, "
    "and one for each use of the Castle.",
)


def limits(outlook: Outlook) -> Iterator[str]:
    yield _decisions_left(outlook)
    if outlook.unbuilt:
        yield trn(
            "Still to be built: {count} building, with economic values of {worth} in all.",
            "Still to be built: {count} buildings, with economic values of {worth} in all.",
            len(outlook.unbuilt),
            worth=sum(card.economic for card in outlook.unbuilt),
        )
    if (has_castle := outlook.has_in_play(Effect.SETTLE)) or outlook.phases:
        sentence = _IN_PHASES_OR_CASTLE if has_castle else _IN_PHASES
        yield sentence(len(outlook.hand(outlook.stretches[-1])), phases=outlook.phases)
    trades = (trade for card in outlook.in_play for trade in outlook.function(card).trades)
    if any(trade.get[Good.WONDER] for trade in trades):
        yield tr("Wonders left: {wonders}.", wonders=outlook.state.wonders_left)
    if outlook.gifts and any(s.wages or s.rivals for s in outlook.stretches):
        yield tr(
            "It allows for the most that the others' work contracts and bonus production "
            "could bring."
        )
    elif any(stretch.wages for stretch in outlook.stretches):
        yield tr("It allows for the most that the others' work contracts could bring.")


def arithmetic(parts: Parts) -> str:
    return tr(
        "The land has {land} points. At most {goods} can come from goods, "
        "{buildings} from new buildings and {settlements} from new settlements.",
        **parts._asdict(),
    )


def open_end(outlook: Outlook) -> str:
    return trn(
        "This game has no fixed end: it goes on until the display holds at most {count} building "
        "after phase D, so the players could go on scoring for ever.",
        "This game has no fixed end: it goes on until the display holds at most {count} buildings "
        "after phase D, so the players could go on scoring for ever.",
        outlook.state.mode.end_display or 0,
    )


def _decisions_left(outlook: Outlook) -> str:
    counts = {
        _ACTIONS: outlook.actions,
        _PHASES: outlook.phases,
        _HIRES: sum(stretch.hires_neutral_prior for stretch in outlook.stretches),
        _PURCHASES: outlook.purchases,
    }
    left = [tr("the rest of the action under way")] if outlook.stretches[0].offers else []
    left += (phrase(count) for phrase, count in counts.items() if count)
    return tr("Left to play: {decisions}.", decisions=", ".join(left) or tr("nothing"))
