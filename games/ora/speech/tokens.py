"""From a sentence to what each of its words names."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, product, takewhile
from typing import NamedTuple

from hortus.games.errors import InputError
from hortus.games.ora.cards import CARD_WORDS, CARDS, TWINS, Terrain
from hortus.games.ora.goods import GOOD_NAMES, NOTHING, Good, Goods
from hortus.games.ora.notation import COLOUR_WORDS, LONGEST_COMMAND
from hortus.games.ora.speech import lexicon
from hortus.games.ora.speech.lexicon import Word
from hortus.games.ora.state import Player
from hortus.games.words import Vocabulary, fold, in_english, meant_by, quote, tidy
from hortus.languages import spoken, tr
from hortus.languages.catalogue import catalogue, codes


class Named(NamedTuple):
    """The cards that a name may mean, with the colour if it is an id that has one."""

    ids: tuple[str, ...]
    colour: str | None = None


class Person(NamedTuple):
    seat: int
    owns: bool
    """The name is a possessive."""


class Dashed(NamedTuple):
    """`2-1`, where the dash may be a minus sign."""

    first: int
    second: int


Meaning = Word | Terrain | int | Good | Named | Person | Dashed
"""A `Good` is an `int` too, so ask `is_number`."""


class Token(NamedTuple):
    text: str
    meaning: Meaning


VERBS = frozenset(word for word in Word if word.value <= Word.PUT.value)

_MOST_WORDS_IN_A_PHRASE = 6
_PIECE = re.compile(
    r"""5-[^\W\d]+
    | (?i:[ldj]|qu)'(?!s\b)(?=\w)  # l'Auberge
    | [^\W\d_](?:\w|['-](?=\w))*+'?
    | [0-9]+-[0-9]+ | [-+]?[0-9]+ | [-=]> | \S""",
    re.VERBOSE,
)
_NUMBER = re.compile(r"[-+]?[0-9]{1,4}")
_ENGLISH: dict[str, Word | Terrain | int] = {
    word: meaning for meaning, words in lexicon.WORDS.items() for word in words.split(", ")
} | {word: number for number, word in enumerate(lexicon.NUMBERS.split())}
_FOLDED = {fold(word): meaning for word, meaning in _ENGLISH.items()}
_TRANSLATED = Vocabulary("word", {lexicon.TYPED_AS + word: _ENGLISH[word] for word in _ENGLISH})
_NEVER_CODES = ("or", "be")
"""English words that would otherwise be an ornament and a beer."""


def is_number(meaning: object) -> bool:
    return type(meaning) is int


def tokens_of(text: str, seats: Sequence[Player] = ()) -> list[Token]:
    """The longest phrase wins, so `peat coal kiln` is a card and no goods."""
    if len(text) > LONGEST_COMMAND:
        raise InputError(
            tr(
                "a command has at most {longest_command} characters",
                longest_command=LONGEST_COMMAND,
            )
        )
    pieces, people = _pieces(text), _people(seats)
    tokens: list[Token] = []
    while pieces:
        length, found = _phrase(pieces)
        own_length, person = _person(pieces, people)
        if person and (own_length > length or _is_a_name_here(tokens, pieces, length, own_length)):
            length, found = own_length, [person]
        if not found:
            length, found = 1, list(_odd_word(pieces[0]))
        tokens += (Token(" ".join(pieces[:length]), meaning) for meaning in found)
        pieces = pieces[length:]
    return tokens


def _pieces(text: str) -> list[str]:
    plain = re.sub(r"(?<=[0-9])\.(?=-?[0-9])", ",", tidy(text))
    if re.search(r"(?<![\w ])\s*- [0-9]|[0-9] - [0-9]|[0-9]- [0-9]", plain):
        raise InputError(tr("a dash before a number may be a minus sign; write 2,1 or 2,-1"))
    return [piece for piece in _PIECE.findall(plain) if piece not in lexicon.SILENT_MARKS]


def _phrase(pieces: Sequence[str]) -> tuple[int, list[Meaning]]:
    """How many pieces the longest known phrase has, and its meaning."""
    first = pieces[0]
    if first in lexicon.MARKS:
        return 1, [lexicon.MARKS[first]]
    if _NUMBER.fullmatch(first):
        return 1, [int(first)]
    for length in (4, 3):  # tile of 5 coins
        if _is_word(first) and GOOD_NAMES.get(" ".join(pieces[:length])) is Good.FIVE_COINS:
            return min(length, len(pieces)), [Good.FIVE_COINS]
    words = list(takewhile(_is_word, pieces[:_MOST_WORDS_IN_A_PHRASE]))
    for length in range(len(words), 0, -1):
        if (meaning := _look_up(" ".join(words[:length]))) is not None:
            return length, [meaning]
    return 0, []


def _word(phrase: str) -> Word | Terrain | int | None:
    folded = fold(phrase)
    return _FOLDED[folded] if folded in _FOLDED else _TRANSLATED.get(phrase)


def _is_word(piece: str) -> bool:
    return any(map(str.isalpha, piece))


def _look_up(phrase: str) -> Meaning | None:
    if (word := _word(phrase)) is not None and phrase != Good.MALT.code:  # Not `ma`, "my".
        return word
    if card := CARD_WORDS.get(phrase):
        id_, colour = card
        by_name = id_ in TWINS and fold(phrase) != fold(id_)
        return Named((id_, TWINS[id_]) if by_name else (id_,), colour)
    # "five coins" are counted, and only a hyphen makes them one tile.
    if phrase in _NEVER_CODES or (" " in phrase and is_number(_word(phrase.split()[0]))):
        return None
    good = GOOD_NAMES.get(phrase)
    return good if good is not None else _parts_of_names().get(fold(phrase))


@cache
def _parts_of_names() -> dict[str, Named]:
    ids = defaultdict(list, {fold(name): [id_] for name, id_ in lexicon.SHORT_NAMES.items()})
    for card, code in product(CARDS.values(), codes()):
        words = re.split(r"\s|(?<=\b\w\u2019)", catalogue(code).noun(card.name))
        for start, end in combinations(range(len(words) + 1), 2):
            if _word(words[start]) is None and _word(words[end - 1]) is None:
                ids[fold("".join(words[start:end]))].append(card.id)
    return {part: Named(tuple(dict.fromkeys(meant))) for part, meant in ids.items()}


def _odd_word(word: str) -> Iterator[Meaning]:
    """`2-1`, `twice`, `row2`, or a run of codes such as `ShShJo`."""
    if dashed := re.fullmatch(r"([0-9]{1,4})-([0-9]{1,4})", word):
        yield Dashed(int(dashed[1]), int(dashed[2]))
    elif fold(word) in lexicon.REPEATS:
        yield from (lexicon.REPEATS[fold(word)], Word.TIMES)
    elif (glued := _glued(word)) is not None:
        yield from glued
    else:
        pairs = re.findall("..?", fold(word))
        try:
            goods = Goods.read("".join(code for code in pairs if code != "jo"))
        except InputError:
            goods = NOTHING
        if not goods or word in _NEVER_CODES:
            raise _unknown(word)
        for good, count in goods.items():
            yield from (Word.AND, count, good)
        yield from [Word.JOKER] * ("jo" in pairs)


def _glued(word: str) -> list[Meaning] | None:
    """A word with a number stuck to it: `x2`, `row-1`, `c2r0`."""
    parts = re.findall(r"-?[0-9]+|[^-0-9]+", word)
    meanings = [int(part) if _NUMBER.fullmatch(part) else _word(part) for part in parts]
    known: list[Meaning] = [meaning for meaning in meanings if meaning is not None]
    return known if len(known) == len(parts) > 1 else None


def _unknown(word: str) -> InputError:
    parts = (part for card in CARDS.values() for part in card.name.split())
    known = (*CARD_WORDS.names, *GOOD_NAMES.names, *_ENGLISH, *parts, *_spoken_words())
    plain = (name for name in known if len(name) > 2 and "n't" not in name)
    if len(word) > 3 and (meant := meant_by(word, plain)):  # A shorter word is near too many.
        return InputError(
            tr("unknown word {word}; did you mean {meant!r}?", word=quote(word), meant=meant)
        )
    return InputError(
        tr(
            "unknown word {word}; write a move like `use the Farmyard for sheep`, and see `hortus "
            "cards ora` for the cards",
            word=quote(word),
        )
    )


def _spoken_words() -> list[str]:
    """The names and the words of a move in the language of the call."""
    own = (fold(name) for name in (*CARD_WORDS.names, *GOOD_NAMES.names, *_TRANSLATED.names))
    known = frozenset(own)
    return [word for word, english in catalogue(spoken()).typed_words() if fold(english) in known]


def _people(seats: Sequence[Player]) -> dict[str, Person]:
    """Names come last, and so win over colours."""
    colours = {
        word: seat
        for seat, player in enumerate(seats)
        for word, colour in COLOUR_WORDS.names.items()
        if colour == player.colour
    }
    names = {player.name: seat for seat, player in enumerate(seats)}
    return {
        fold(name) + "s" * owns: Person(seat, owns)
        for group in (colours, names)
        for owns in (True, False)
        for name, seat in group.items()
        if fold(name)
    }


def _person(pieces: Sequence[str], people: dict[str, Person]) -> tuple[int, Person | None]:
    for length in range(min(len(pieces), _MOST_WORDS_IN_A_PHRASE), 0, -1):
        name = " ".join(pieces[:length])
        person = next(filter(None, map(people.get, [fold(name), *in_english(fold(name))])), None)
        if person and fold(pieces[0]) and fold(pieces[length - 1]):
            return length, person._replace(owns=person.owns or name.endswith("'"))
    return 0, None


def _is_a_name_here(
    before: Sequence[Token], pieces: Sequence[str], length: int, own_length: int
) -> bool:
    """Whether a name that is also another word, such as `Bo` or `A`, stands where a player does."""
    if own_length < length or _NUMBER.fullmatch(pieces[0]):
        return False
    if "'" in pieces[length - 1]:
        return True
    if _word(pieces[0]) is not None and pieces[0].islower():
        return False
    following = _phrase(pieces[length:])[1] if pieces[length:] else []
    last = before[-1].meaning if before else Word.THEN
    if last in (Word.THEN, Word.AND) and {*following} & {*VERBS, Word.TAKE, Word.PAY}:
        return True
    if last is Word.THEN and following == [Word.COLON]:
        return True
    return last in (Word.HIRE, Word.PAY) or (
        last is Word.FROM and any(isinstance(token.meaning, Named) for token in before[-3:])
    )
