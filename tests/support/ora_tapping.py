"""A player who enters a given move on the board of Ora et Labora, by the controls on offer."""

from heapq import heappop, heappush
from itertools import count

from hortus.games.ora.engine import after
from hortus.games.ora.goods import Good
from hortus.games.ora.notation import Verb
from hortus.games.ora.paying import as_coins
from hortus.games.ora.state import Site
from hortus.web.ora.acting import Acting
from hortus.web.ora.entry import Entry
from hortus.web.ora.faces import name_of
from hortus.web.ora.lands import Canvas

_MOST_FORMS = 300


def can_be_tapped(state, commands):
    """Whether some control plays these commands, or others to the same effect."""
    wanted, order, seen = after(state, commands), count(), set()
    waiting = [(0, next(order), entry) for entry in _first_taps(state, commands[-1])]
    while waiting and len(seen) < _MOST_FORMS:
        gap, _, entry = heappop(waiting)
        if entry in seen:
            continue
        seen.add(entry)
        dock, canvas = _form(state, entry)
        acts = [*dock.acts, *dock.links, *canvas.acts.values()]
        plays = [act.play.split("\n") for act in acts if act.play]
        gap = min((_gap(after(state, play), wanted) for play in plays), default=gap)
        if plays and not gap:
            return True
        following = [
            *(act.entry for act in acts),
            *(option.entry for choice in dock.choices for option in choice.options),
            *(way for stepper in dock.steppers for way in (stepper.less, stepper.more)),
        ]
        if towards := _towards(dock.payment, commands[-1]):
            heappush(waiting, (-1, next(order), towards))
        else:
            for one in filter(None, following):
                heappush(waiting, (max(gap, 0), next(order), one))
    return False


def _form(state, entry):
    acting = Acting(state, entry)
    canvas = Canvas(state.seats[acting.seat].land)
    return acting.offer(canvas), canvas


def _first_taps(state, command):
    """The table at rest, and the card that the command names."""
    yield Entry(seat=state.acting_seat)
    if command.verb in (Verb.FELL_TREES, Verb.CUT_PEAT):
        yield Entry(site=Site(state.acting_seat, command.spaces[0]))
    elif command.card:
        yield Entry(card=command.card)
        yield from (Entry(site=at) for at in state.sites() if state.card_at(at).id == command.card)


def _towards(payment, command):
    """One tap nearer to the tiles that the command hands in."""
    named = command.goods[0] if command.goods else None
    for stepper in payment if named else ():
        wanted = next(named[good] for good in Good if name_of(good) == stepper.label)
        way = stepper.less if stepper.value > wanted else stepper.more
        if way and stepper.value != wanted:
            return way
    return None


def _gap(reached, wanted):
    """Nought if the two differ at most in how their coins are changed."""
    reached, wanted, goods = reached.copy(), wanted.copy(), 0
    for one, other in zip(reached.seats, wanted.seats, strict=True):
        goods += sum(map(abs, as_coins(one.goods - other.goods).counts))
        goods += len(one.land.cards.items() ^ other.land.cards.items())
        one.goods = other.goods
    return goods + sum(a != b for a, b in zip(reached.key(), wanted.key(), strict=True))
