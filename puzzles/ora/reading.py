"""From the keys of an Ora et Labora file to a position."""

from collections.abc import Sequence
from dataclasses import replace

from hortus.games.errors import InputError
from hortus.games.ora.cards import COLOURS
from hortus.games.ora.notation import Verb, commands_in, read_command
from hortus.games.ora.picture import tell_twins_apart
from hortus.games.ora.position import GamePosition, Holding, OraPosition, TablePosition
from hortus.games.ora.puzzle import read_puzzle
from hortus.games.ora.replay import command_place
from hortus.games.ora.rules import RULES, Rules
from hortus.games.words import reading
from hortus.languages import Phrase, tr
from hortus.puzzles.game import File, Words
from hortus.puzzles.ora.schema import GameInProgress, LayoutPuzzle, OraFile, Seat
from hortus.puzzles.ora.seats import claims_of, goods_of, listed, picture_of, player_named
from hortus.puzzles.ora.typed import read_typed
from hortus.puzzles.seats import names_of, refuse_keys, seats_of
from hortus.puzzles.syntax import parse

MOST_COMMANDS = 20_000
"""A long game for four has about 400."""
MOST_LETTERS = 400_000

_IN_PROGRESS = [
    key for key in GameInProgress.__struct_fields__ if key not in File.__struct_fields__
]
_NEEDS_A_ROUND = Phrase(
    "this key belongs to a typed game in progress, which needs `round` and no CONFIG"
)


def read(file: OraFile, rules: str | None, at: int | None) -> OraPosition:
    with reading("rules"):
        in_force = RULES.read(file.rules if rules is None else rules)
    seats = seats_of(file, file.players, Seat, most=len(COLOURS))
    position: OraPosition
    if file.round is not None:
        position = _checked(_typed_game(file, seats, in_force), at)
    else:
        refuse_keys(file, _IN_PROGRESS, _NEEDS_A_ROUND())
        if file.log is not None:
            position = _checked(_logged_game(file.log, seats, in_force), at)
        elif at is None:
            position = _table(seats, in_force)
        else:
            raise InputError(tr("pictures have no moves to count"), "at")
    with reading("puzzle"):
        return _with_puzzle(position, file.puzzle) if file.puzzle else position


def commands_of(log: Words | None) -> tuple[str, ...]:
    """The commands of a log that is given as lines, as a list, or as the text of a list."""
    if isinstance(log, str) and is_pasted_list(log):
        log = parse(log).table.get("log")
        if not isinstance(log, list) or not all(isinstance(entry, str) for entry in log):
            raise InputError(tr("expected lines of commands, or a list of them in quotes"), "log")
    text = log if isinstance(log, str) else "\n".join(log or ())
    commands = commands_in(text)
    if len(commands) > MOST_COMMANDS or sum(map(len, commands)) > MOST_LETTERS:
        raise InputError(
            tr(
                "too long: a log may have {most_commands:,} commands and {most_letters:,} letters",
                most_commands=MOST_COMMANDS,
                most_letters=MOST_LETTERS,
            ),
            "log",
        )
    return commands


def is_pasted_list(log: str) -> bool:
    return log.lstrip().startswith("[")


def _check_words(commands: Sequence[str]) -> None:
    for number, text in enumerate(commands, 1):
        with reading(command_place(number, text)):
            read_command(text)


def _checked(position: GamePosition, at: int | None) -> GamePosition:
    position = position if at is None else position.at(at)
    _check_words(position.log)
    return position


def _logged_game(log: Words, seats: Sequence[Seat], rules: Rules) -> GamePosition:
    position = GamePosition(log=commands_of(log), rules=rules)
    colours, named = position.names, []
    beyond_a_claim = [key for key in Seat.__struct_fields__ if key not in ("name", "claim")]
    for seat in seats:
        refuse_keys(
            seat, beyond_a_claim, tr("a whole log decides this; a typed game needs `round`")
        )
        if seat.name is None and seat.claim is not None and len(colours) > 1:
            names = ", ".join(colours)
            raise InputError(
                tr("say whose it is, with name = one of {names}", names=names), "claim"
            )
        with reading("players"):
            named.append(colours[player_named(seat.name or colours[0], colours, colours)])
    return replace(position, claims=claims_of(seats, names_of(named)))


def _typed_game(file: OraFile, seats: Sequence[Seat], rules: Rules) -> GamePosition:
    log = commands_of(file.log)
    if log and log[0].upper().startswith(Verb.CONFIG):
        raise InputError(tr("a log that opens with CONFIG decides this"), "round")
    return replace(read_typed(file, seats, rules), log=log)


def _table(seats: Sequence[Seat], rules: Rules) -> TablePosition:
    names = names_of(seat.name for seat in seats)
    pictures, goods = [], []
    for seat, name in zip(seats, names, strict=True):
        with reading(tr("player {name}", name=name)):
            refuse_keys(seat, ("colour", "prior", "brothers"), _NEEDS_A_ROUND())
            pictures.append(picture_of(seat.board, seat.origin, rules.cards))
            goods.append(goods_of(seat))
    players = tuple(map(Holding, names, tell_twins_apart(pictures), goods))
    return TablePosition(players=players, rules=rules, claims=claims_of(seats, names))


def _with_puzzle(position: OraPosition, keys: LayoutPuzzle) -> OraPosition:
    with reading("cards"):
        cards = listed(keys.cards)
    puzzle = read_puzzle(
        cards, keys.rearrange, keys.clear, keys.pay, keys.land, position.rules.cards
    )
    if keys.player is None:
        return replace(position, puzzle=puzzle)
    seats = position.start().players if isinstance(position, GamePosition) else ()
    with reading("player"):
        seat = player_named(keys.player, position.names, [player.colour for player in seats])
    return replace(position, puzzle=puzzle, puzzle_player=position.names[seat])
