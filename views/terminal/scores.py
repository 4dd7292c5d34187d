"""Points as they stand, as they are claimed, and at most."""

from collections.abc import Sequence

from hortus.games.clauses import clauses
from hortus.games.errors import IllegalError
from hortus.games.position import Position
from hortus.languages import Phrase, tr
from hortus.solver.results import Bounds, PlayerScore, PlayerVerdict, Score, Verification
from hortus.views import wording
from hortus.views.page import Page

_VERDICTS = {
    "confirmed": Phrase("confirmed"),
    "possible": Phrase("possible"),
    "refuted": Phrase("refuted"),
    "illegal": Phrase("illegal"),
}
_VERDICT_STYLES = {"confirmed": "green", "possible": "yellow", "refuted": "red", "illegal": "red"}


def score_sheet(page: Page, players: Sequence[PlayerScore], winners: Sequence[str] | None) -> None:
    parts = (
        [wording.part_name(part), *(wording.points(p.parts[part]) for p in players)]
        for part in players[0].parts
    )
    totals = (wording.totals(p.totals or ()) or wording.points(p.total) for p in players)
    page.sheet([["", *(p.name for p in players)], *parts, [wording.part_name("total"), *totals]])
    if winners and len(players) > 1:
        page.say(wording.winners(winners, players), "bold")


def score(page: Page, answer: Score) -> None:
    score_sheet(page, answer.players, answer.winners)
    if not answer.finished:
        page.say(tr("The game is not over: this is the score as it stands."))


def working(page: Page, answer: Score, position: Position) -> None:
    for player in answer.players:
        _listing(page, tr("Player {name}", name=player.name), player.working)


def verdicts(page: Page, answer: Verification) -> None:
    page.say(_headline(answer), f"bold {_VERDICT_STYLES[answer.verdict]}")
    if at := answer.at:
        page.item(str(IllegalError(at.reason, at.player, at.move, at.text)))
        return
    for player in answer.players:
        page.item(_verdict(player))


def orders_of_play(page: Page, answer: Verification, position: Position) -> None:
    for player in answer.players:
        if player.moves and player.has_claim is not False:
            heading = tr("Moves that give the claim of player {name}", name=player.name)
            _listing(page, heading, player.moves)


def bounds(page: Page, answer: Bounds) -> None:
    rows = [[p.name, *map(wording.points, (p.now, p.reached, p.bound))] for p in answer.players]
    brief = (
        (
            name,
            tr("now {now}, reached {reached}, at most {most}", now=now, reached=reached, most=most),
        )
        for name, now, reached, most in rows
    )
    page.table(
        [[tr("Player"), tr("Now"), tr("Reached"), tr("At most")], *rows],
        numbers=(1, 2, 3),
        brief=brief,
    )
    if sentences := wording.race(answer):
        page.gap()
    for sentence in sentences:
        page.say(sentence, "bold" if any(p.outcome != "open" for p in answer.players) else "")
    conditional = [
        tr("{name}: at most {most}", name=player.name, most=player.bound_if_others_pass)
        for player in answer.players
        if player.bound_if_others_pass not in (None, player.bound)
    ]
    _listing(page, tr("Only if the others pass from now on"), conditional)


def limits(page: Page, answer: Bounds, position: Position) -> None:
    for player in answer.players:
        _listing(page, tr("What limits player {name}", name=player.name), player.limits)


def _listing(page: Page, heading: str, items: Sequence[str]) -> None:
    if items:
        page.heading(heading)
    for item in items:
        page.item(item)


def _headline(answer: Verification) -> str:
    refuted = [player for player in answer.players if player.verdict == "refuted"]
    if refuted and all(player.in_conflict for player in refuted):
        return tr("Refuted: the claims conflict")
    if answer.verdict != "illegal" and all(p.has_claim is False for p in answer.players):
        return tr("The game is legal, and nothing was claimed")
    return _VERDICTS[answer.verdict]().capitalize()


def _verdict(player: PlayerVerdict) -> str:
    possible = player.totals or ()
    claim = None if player.claim is None else tr("claims {total}", total=player.claim)
    score = [
        None if player.total is None else tr("scores {total}", total=player.total),
        tr("can total {totals}", totals=wording.totals(possible)) if len(possible) > 1 else None,
    ]
    verdict, grounds = _VERDICTS[player.verdict](), [claim, *score, player.reason]
    if player.has_claim is False:
        verdict, grounds = tr("no claim"), score if any(score) else [player.reason]
    elif player.in_conflict:
        verdict, grounds = tr("in conflict"), [claim or player.reason]
    elif player.verdict == "refuted":
        grounds = [player.reason]
    told = clauses(filter(None, grounds))
    return tr(
        "Player {name}: {verdict} ({grounds})", name=player.name, verdict=verdict, grounds=told
    )
