"""From an Ora et Labora position to the keys of its file."""

from dataclasses import replace
from typing import Any

from hortus.games.ora.picture import write_picture
from hortus.games.ora.position import GamePosition, Holding, OraPosition
from hortus.games.ora.state import NEUTRAL_SEAT, Player, Site, State
from hortus.games.ora.wheel import indicator_name, step_labels
from hortus.puzzles.ora.defaults import defaults_of
from hortus.puzzles.seats import write_claim

_Keys = dict[str, Any]


def write(position: OraPosition) -> _Keys:
    if isinstance(position, GamePosition):
        keys = _log(position) if position.saves_log else _typed_game(position)
    else:
        keys = {"players": [_holding(position, holding) for holding in position.holdings()]}
    return {"rules": position.rules.name, **keys, "puzzle": _puzzle(position)}


def _log(position: GamePosition) -> _Keys:
    log = {"log": "".join(f"{command}\n" for command in position.log)}
    if position.typed:
        return _typed_game(replace(position, log=())) | log
    claims = [
        {"name": name, "claim": write_claim(claim)} for name, claim in position.claims.items()
    ]
    return log | {"players": claims or None}


def _typed_game(position: OraPosition) -> _Keys:
    state = position.state()
    players = [
        _holding(position, holding) | _clergy(state, player)
        for holding, player in zip(position.holdings(), state.players, strict=True)
    ]
    neutral = state.neutral and {
        "colour": state.neutral.colour,
        "board": write_picture(state.neutral.land, colour=state.neutral.colour)[0] + "\n",
        **_clergy(state, state.neutral),
    }
    return {**_moment(state), **_supplies(state), "players": players, "neutral": neutral}


def _moment(state: State) -> _Keys:
    return {
        "country": state.mode.country,
        "length": state.mode.length,
        "round": state.round,
        "last_round": None if state.mode.last_round else state.last_round,
        "phase": state.phase,
        "turn": None if state.is_over else state.actor.name,
        "action": state.done + 1 if state.phase == "action" else None,
        "bought": state.bought or None,
        "underway": _underway(state) or None,
    }


def _supplies(state: State) -> _Keys:
    """The wheel and the display, and whatever else the lands do not tell."""
    defaults = defaults_of(state)._asdict()
    shown = [int(label) if label.isdigit() else label for label in step_labels(state.mode.amounts)]
    return {
        "wheel": {indicator_name(name): shown[step] for name, step in state.wheel.items()},
        **{key: getattr(state, key) for key in defaults if getattr(state, key) != defaults[key]},
        "display": [card.id for card in state.display],
    }


def _underway(state: State) -> _Keys:
    progress = state.progress
    keys = progress._asdict() | {
        "offers": sorted(follow_up.value for follow_up in progress.offers),
        "source": progress.source and state.id_at(progress.source),
        "fresh": [state.id_at(Site(NEUTRAL_SEAT, space)) for space in sorted(progress.fresh)],
    }
    return {key: value for key, value in keys.items() if value}


def _holding(position: OraPosition, holding: Holding) -> _Keys:
    picture = holding.picture
    board, origin = write_picture(picture.land, picture.spellings, holding.colour, picture.unsure)
    return {
        "name": holding.name,
        "colour": None if holding.colour == holding.name else holding.colour,
        "goods": holding.goods.by_code(),
        "origin": origin,
        "board": board + "\n",
        "claim": write_claim(position.claims.get(holding.name)),
    }


def _clergy(state: State, player: Player) -> _Keys:
    return {
        "prior": player.prior and state.id_at(player.prior),
        "brothers": [state.id_at(site) for site in player.brothers] or None,
    }


def _puzzle(position: OraPosition) -> _Keys | None:
    puzzle = position.puzzle
    if puzzle is None:
        return None
    return {
        "player": position.puzzle_player,
        "cards": puzzle.words or [card.id for card in puzzle.cards],
        "rearrange": puzzle.rearrange,
        "clear": puzzle.clear,
        "pay": puzzle.pay,
        "land": puzzle.land,
    }
