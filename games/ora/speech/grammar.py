"""From tokens to clauses.

Word order is free within a clause. A word that cannot belong to the open clause begins the next.
"""

from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import pairwise

from hortus.games.errors import AmbiguousError, InputError
from hortus.games.ora.cards import FOREST, MOOR, Terrain
from hortus.games.ora.functions import FUNCTIONS, Function
from hortus.games.ora.goods import Good
from hortus.games.ora.paying import DRINKS, SMALL_CHANGE_FROM
from hortus.games.ora.speech.clause import Clause, Item
from hortus.games.ora.speech.lexicon import Word
from hortus.games.ora.speech.tokens import VERBS, Dashed, Meaning, Named, Person, Token, is_number
from hortus.games.ora.trading import accepted_goods, most_forests, sells
from hortus.games.words import quote
from hortus.languages import Phrase, noun, tr

ONE_PASS_OR_TWO = Phrase(
    "write `COMMIT` to end this action, or `COMMIT; COMMIT` if the next one is passed as well"
)

_STRAY_NUMBER = Phrase("{run} is neither a count of goods nor part of a space")

_ROLES = {
    Word.PAY: Word.PAY,
    Word.PROCESS: Word.PAY,
    Word.WITH: Word.PAY,
    Word.FROM: Word.PAY,
    Word.TAKE: Word.TAKE,
    Word.INTO: Word.TAKE,
    Word.FOR: Word.FOR,
    Word.COLON: None,
}
_CLEARING = (Word.FELL, Word.CUT, Word.CLEAR)
_ACQUIRING = (Word.BUILD, Word.SETTLE, Word.BUY)
_USING = (None, Word.USE, Word.PUT, Word.TRADE, Word.CONVERT)
_DIRECTIONS = (Word.ABOVE, Word.BELOW, Word.LEFT, Word.RIGHT, Word.BESIDE)
_TILES = (Word.DISTRICT, Word.PLOT, Word.LAND)
_CLERGY = (Word.PRIOR, Word.BROTHER)
_LANDSCAPES: dict[Meaning | None, Named] = {
    Word.FOREST: Named((FOREST.id,)),
    Word.MOOR: Named((MOOR.id,)),
}
_AFTER_COMMIT = (Word.COMMIT, Word.DECLINE, Word.THEN, Word.SMALL, Word.MINE, Word.IT)
_BEFORE_A_NOUN = (Word.SMALL, Word.MINE, Word.FROM, Word.BY)


def clauses_of(tokens: Iterable[Token]) -> list[Clause]:
    clauses = [part for clause in _Parser(tokens).parse() for part in _contract_and_use(clause)]
    if not clauses:
        raise InputError(tr("this names no move; write one like `use the Farmyard for sheep`"))
    for earlier, clause in pairwise(clauses):
        if earlier.verb is clause.verb is Word.COMMIT and clause.subject is None:
            raise AmbiguousError(ONE_PASS_OR_TWO())
        clause.follows_contract = earlier.verb is Word.HIRE
        earlier.leads_on = clause.verb is not Word.COMMIT
    return clauses


class _Parser:
    def __init__(self, tokens: Iterable[Token]) -> None:
        self._tokens = deque(tokens)
        self._clauses: list[Clause] = []
        self._clause = Clause()
        self._role: Word | None = None
        self._count: int | Word | None = None
        self._owner: int | Word | None = None
        """A possessive that waits for its card, which may begin the next clause."""
        self._last: Meaning | None = None
        self._has_lone_number = False

    def parse(self) -> list[Clause]:
        while self._tokens:
            token = self._tokens.popleft()
            self._read(token)
            self._last = token.meaning
        self._close()
        return self._clauses

    def _read(self, token: Token) -> None:
        if self._clause.verb is Word.COMMIT:
            self._check_after_commit(token)
        match meaning := token.meaning:
            case Good():
                self._clause.items.append(Item(meaning, self._count, self._role))
                self._count = None
            case int() | Word.MINUS:
                self._tokens.appendleft(token)
                self._read_numbers()
            case Named():
                self._read_card(meaning)
            case Person():
                self._read_person(meaning)
            case Dashed():
                self._fill("dashed", meaning, token)
            case Terrain():
                if self._ahead(Word.SMALL) in _TILES:
                    self._begin_purchase()
                self._fill("terrain", meaning, token)
            case Word.DECLINE:
                self._read_verb(Word.COMMIT)
                self._clause.declines = True
            case Word() if meaning in VERBS:
                self._read_verb(meaning)
            case Word() if meaning in _ROLES:
                self._read_role(meaning)
            case Word():
                self._read_word(meaning, token)

    def _check_after_commit(self, token: Token) -> None:
        """`skip the Farmyard` is not a pass, and then the next player's use."""
        if token.meaning is Word.AND:
            self._close()
        elif token.meaning not in _AFTER_COMMIT and not isinstance(token.meaning, Person):
            raise InputError(
                tr(
                    "{text} follows the end of the action; put `;` before a further move",
                    text=quote(token.text),
                )
            )

    def _read_word(self, word: Word, token: Token) -> None:
        clause = self._clause
        if word in _CLERGY:
            if clause.verb is Word.HIRE and self._last is Word.MINE:
                raise InputError(tr("a hired building is worked by its owner's clergyman"))
            if clause.verb in (*_ACQUIRING, *_CLEARING) and clause.has_object:
                self._close()
            self._fill("clergy", word, token)
            self._role = self._owner = None
        elif word in _TILES:
            self._begin_purchase()
            self._clause.tile = word
        elif word in _LANDSCAPES:
            if clause.landscape not in (None, word):
                self._close()
            self._clause.landscape = word
        elif word in _DIRECTIONS:
            self._fill("direction", word, token)
            landmark = self._ahead(*_BEFORE_A_NOUN)
            if isinstance(landmark, Named) or (landmark in _LANDSCAPES and not clause.tile):
                clause.landmark = landmark if isinstance(landmark, Named) else _LANDSCAPES[landmark]
                while self._tokens.popleft().meaning is not landmark:
                    pass
        elif word in (Word.COLUMN, Word.ROW):
            self._read_line(word, token)
        elif word in (Word.ONE, Word.ALL):
            self._count = word if isinstance(self._ahead(*_BEFORE_A_NOUN), Good) else None
        elif word in (Word.MINE, Word.NEUTRAL):
            self._read_owner(word)
        elif word is Word.PRESENT:
            clause.present, self._role = True, Word.PRESENT
            clause.items[-1:] = [_as_present(item) for item in clause.items[-1:]]
        elif word is Word.JOKER:
            clause.joker = True
        elif word is Word.IT:
            clause.refers = True
        elif word is Word.THEN and not self._sale_ahead():
            self._close()
        elif word is Word.WORTH:
            raise InputError(
                tr("name the goods that pay the {text}, as in `2 sheep, 1 wood`", text=token.text)
            )
        elif word is Word.BY and isinstance(self._last, Good) and is_number(self._ahead()):
            self._count_last_item(self._number())

    def _read_verb(self, verb: Word) -> None:
        clause = self._clause
        if verb in (Word.TRADE, Word.CONVERT) and self._trades_at_the_building(verb):
            self._role = Word.PAY
            return
        if verb is Word.BUY and isinstance(self._noun_ahead(), Good):
            self._read_role(Word.TAKE)
            return
        if not self._goes_on_with(verb):
            if self._begins_with(verb):
                clause.verb = verb
            else:
                self._close()
                self._clause.verb = verb
        self._role = Word.PAY if verb in (Word.TRADE, Word.CONVERT) else None

    def _trades_at_the_building(self, verb: Word) -> bool:
        clause = self._clause
        if clause.verb not in (*_USING, Word.HIRE) or not (clause.card or clause.refers):
            return False
        if clause.card and not any(function.trades for function in _functions(clause)):
            return False
        if verb is not Word.TRADE or not clause.items:
            return not clause.items
        # With the input named, `and sell a wine` or `and turn 2 grain into straw` may be free.
        good = self._noun_ahead(Word.ALL)
        is_named = any(item.good is good for item in clause.items)
        may_be_free = good in DRINKS or (good is Good.GRAIN and is_named)
        return not (clause.card and may_be_free) or self._sells(good)

    def _sale_ahead(self) -> bool:
        """`use the Winery with 3 grapes, then sell a wine` is one use."""
        if self._clause.verb not in (*_USING, Word.HIRE) or self._ahead() is not Word.TRADE:
            return False
        return self._sells(self._noun_ahead(Word.TRADE, Word.ALL))

    def _sells(self, good: Meaning | None) -> bool:
        return isinstance(good, Good) and any(sells(f, good) for f in _functions(self._clause))

    def _goes_on_with(self, verb: Word) -> bool:
        """Whether a further verb adds nothing: `hire Ed to use`, `build a settlement`."""
        clause = self._clause
        if (
            verb in _CLEARING
            and clause.verb in _USING
            and (clause.card or clause.refers or clause.clergy)
        ):
            fells = any(map(most_forests, _functions(clause)))
            return fells or (verb is Word.CLEAR and not clause.card)
        if clause.verb is Word.HIRE:
            return verb is Word.PUT or (verb in (Word.USE, Word.HIRE) and not clause.card)
        if verb is Word.COMMIT:
            return clause.verb is verb
        return verb is Word.PUT and clause.verb is Word.USE and not clause.items

    def _begins_with(self, verb: Word) -> bool:
        """Whether the words so far were waiting for this verb: `pay 2 coins to buy`."""
        clause = self._clause
        if verb is Word.COMMIT:
            return replace(clause, subject=None, refers=False) == Clause()
        if verb is Word.SETTLE and clause.verb in (Word.BUILD, Word.BUY):
            return self._last is not Word.AND
        if verb is Word.HIRE and clause.verb is Word.USE:  # use it with a work contract
            return not clause.has_object or self._last in (Word.WITH, Word.ONE, Word.SMALL)
        if clause.verb not in (None, Word.USE, Word.PUT):
            return False
        if verb in (Word.USE, Word.PUT):
            return clause.verb is not Word.USE and not clause.has_place
        if verb in _ACQUIRING and (clause.takes or clause.clergy):
            return False
        return not clause.has_object or (clause.verb is None and self._last is Word.COLON)

    def _read_role(self, word: Word) -> None:
        clause = self._clause
        if word in (Word.TAKE, Word.PROCESS) and clause.verb in _ACQUIRING and clause.has_object:
            self._close()
        if word is Word.PAY and isinstance(self._ahead(), Person) and not clause.card:
            self._read_verb(Word.HIRE)
        # "of" and "du" keep the role. Only "flour from grain" changes it.
        if word is not Word.FROM or isinstance(self._last, Good):
            self._role = _ROLES[word]

    def _read_card(self, card: Named) -> None:
        clause = self._clause
        owner, self._owner = self._owner, None
        if clause.card not in (None, card) or clause.tile:
            self._close()
        self._clause.card, self._role = card, None
        if owner is not None:
            self._clause.owner = owner

    def _read_person(self, person: Person) -> None:
        ahead = self._ahead(Word.SMALL)
        acts = ahead in (*VERBS, Word.TAKE, Word.PAY, Word.COLON)
        if acts and not person.owns and self._last not in (Word.FROM, Word.HIRE, Word.PAY):
            self._close()
            self._clause.subject = person.seat
            return
        clause = self._clause
        pays_first = (
            clause.items and clause.items[0].role is Word.PAY and clause.items[0].good.money
        )
        if pays_first and clause.verb in (None, Word.USE) and not clause.card:
            clause.verb = Word.HIRE  # pay a coin to use Ed's Farmyard
        self._read_owner(person.seat)

    def _read_owner(self, owner: int | Word) -> None:
        if isinstance(self._ahead(Word.SMALL, Word.MINE), Named):
            self._owner = owner
        elif owner is not Word.MINE:
            self._clause.owner = owner

    def _begin_purchase(self) -> None:
        clause = self._clause
        if (
            clause.card
            or clause.tile
            or clause.takes
            or clause.verb not in (None, Word.PUT, *_ACQUIRING)
        ):
            self._close()

    def _read_line(self, word: Word, token: Token) -> None:
        """`column 2`, `row -1`, or a plot's `rows 0 and 1`."""
        if isinstance(self._ahead(), Dashed):
            return
        if not self._number_ahead():
            if self._clause.direction or len(token.text) == 1:
                return
            raise InputError(tr("a number must follow {text}", text=quote(token.text)))
        self._fill("column" if word is Word.COLUMN else "row", first := self._number(), token)
        following = [token.meaning for token in list(self._tokens)[:3]]
        if word is Word.ROW and following[:1] == [Word.AND] and len(following) > 1:
            is_count = any(isinstance(meaning, Good) for meaning in following)
            if following[1] == first + 1 and not is_count and self._clause.column is None:
                self._tokens.popleft()
                self._number()

    def _read_numbers(self) -> None:
        """A run of numbers is spaces, and an odd one at either end counts goods."""
        clause, run = self._clause, [self._number()]
        while self._number_ahead(Word.AND, Word.BY):
            while not self._number_ahead():
                self._tokens.popleft()
            run.append(self._number())
        if len(run) % 2:
            noun, after_goods = self._ahead(*_BEFORE_A_NOUN), isinstance(self._last, Good)
            if self._ahead() is Word.TIMES:
                clause.times = run.pop()
            elif isinstance(noun, Good) or noun is Word.WORTH:
                self._count = _checked_count(run.pop())
            elif after_goods and clause.items[-1].number is None:
                self._count_last_item(run.pop(0))
            elif len(run) == 1 and (self._ahead() in (*_TILES, *_LANDSCAPES, *_CLERGY)):
                count = _checked_count(run.pop())  # In `2 forests` it is no row.
                clause.times = count if count > 1 else clause.times
            elif run == [1] and self._last in (*VERBS, Word.TAKE) and _is_noun(noun):
                run.pop()
            elif len(run) == 1 and None in (clause.row, clause.column) and not after_goods:
                line = "row" if clause.row is None and self._ahead() is not Word.ROW else "column"
                setattr(clause, line, run.pop())
                self._has_lone_number = True
            else:
                raise InputError(_STRAY_NUMBER(run=run[-1]))
        if run:
            clause.spaces += zip(run[::2], run[1::2], strict=True)
            self._role = self._role if self._count else None

    def _count_last_item(self, count: int) -> None:
        items = self._clause.items
        if items[-1].number is not None:
            raise InputError(tr("the {good} has two counts", good=noun(items[-1].good.plural)))
        items[-1] = items[-1]._replace(number=_checked_count(count))

    def _noun_ahead(self, *skipped: Word) -> Meaning | None:
        skipped += (Word.ONE, *_BEFORE_A_NOUN)
        nouns = (
            t.meaning for t in self._tokens if not (is_number(t.meaning) or t.meaning in skipped)
        )
        return next(nouns, None)

    def _number_ahead(self, *skipped: Word) -> bool:
        ahead = self._ahead(*skipped)
        return is_number(ahead) or ahead is Word.MINUS

    def _number(self) -> int:
        token, sign = self._tokens.popleft(), 1
        if token.meaning is Word.MINUS and self._tokens:
            token, sign = self._tokens.popleft(), -1
        if type(token.meaning) is not int:
            raise InputError(tr("expected a number, not {text}", text=quote(token.text)))
        return sign * token.meaning

    def _ahead(self, *skipped: Word) -> Meaning | None:
        return next((t.meaning for t in self._tokens if t.meaning not in skipped), None)

    def _fill(self, slot: str, value: object, token: Token) -> None:
        if getattr(self._clause, slot) not in (None, value):
            raise InputError(tr("{text} contradicts an earlier word", text=quote(token.text)))
        setattr(self._clause, slot, value)

    def _close(self) -> None:
        clause, self._clause = self._clause, Clause()
        # Only a tile goes by its row alone. Elsewhere the number may be a column as well.
        is_tile = clause.tile or (not clause.card and (clause.terrain or clause.verb is Word.BUY))
        if self._has_lone_number and clause.column is None and not is_tile:
            raise InputError(_STRAY_NUMBER(run=clause.row))
        self._role, self._count, self._has_lone_number = None, None, False
        if replace(clause, subject=None) != Clause():
            self._clauses.append(clause)
        else:
            self._clause.subject = clause.subject


def _functions(clause: Clause) -> list[Function]:
    return [FUNCTIONS[id_] for id_ in (clause.card.ids if clause.card else ()) if id_ in FUNCTIONS]


def _is_noun(meaning: Meaning | None) -> bool:
    return isinstance(meaning, Named | Terrain) or meaning in (*_TILES, *_LANDSCAPES, *_CLERGY)


def _checked_count(count: int) -> int:
    if count < 1:
        raise InputError(tr("{count} is no count of goods", count=count))
    return count


def _as_present(item: Item) -> Item:
    return item._replace(role=Word.PRESENT) if item.good.money else item


def _contract_and_use(clause: Clause) -> Iterator[Clause]:
    """`hire the Winery for a coin with 3 grapes` is a work contract, and then a use."""
    if clause.verb is not Word.HIRE:
        yield clause
        return
    traded = {good for function in _functions(clause) for good in accepted_goods(function)}
    prices = [
        at
        for at, item in enumerate(clause.items)
        if item.good in (Good.COIN, *SMALL_CHANGE_FROM)
        and item.role is not Word.TAKE
        and (at == 0 or item.role is Word.PRESENT or item.good not in traded)
    ]
    price = [clause.items.pop(prices[0])] if prices else []
    hire = replace(clause, items=price, joker=False, times=None)
    use = Clause(verb=Word.USE, items=clause.items, joker=clause.joker, times=clause.times)
    if any(map(most_forests, _functions(clause))):
        use.spaces, hire.spaces = hire.spaces, []
    yield hire
    if use != Clause(verb=Word.USE):
        yield use
