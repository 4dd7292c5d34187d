"""The private routes of the page. They touch no file: a game comes and goes as its text."""

from starlette.routing import BaseRoute

from hortus.web.calls import Call, search, tap
from hortus.web.limits import MOST_SECONDS_A_MOVE
from hortus.web.shell import asking, starting, table, words

ROUTES: list[BaseRoute] = [
    tap("/api/board/words", Call, words.words),
    tap("/api/board/games", Call, starting.games),
    tap("/api/board/setup", starting.SetUp, starting.set_up),
    tap("/api/board/library", starting.Shelf, starting.library),
    tap("/api/board/check", table.Game, starting.check_file),
    tap("/api/board/look", table.Look, table.look),
    tap("/api/board/move", table.Move, table.move),
    tap("/api/board/undo", table.Game, table.undo),
    tap("/api/board/seats", table.Seats, table.seat),
    tap("/api/board/claims", table.Claims, table.check_claims),
    search("/api/board/advice", asking.Ask, asking.advice),
    search("/api/board/reply", asking.Question, asking.reply),
    search("/api/board/ceiling", asking.Question, asking.ceiling),
    search("/api/board/review", asking.Ask, asking.review, MOST_SECONDS_A_MOVE),
    search("/api/board/solution", asking.Question, asking.solution),
    search("/api/board/attempt", asking.Try, asking.attempt),
    search("/api/board/puzzle", asking.NewPuzzle, asking.new_puzzle),
]
