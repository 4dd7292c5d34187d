"""Moves in a player's own words."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import hortus
from hortus.games.errors import AmbiguousError, HortusError, IllegalError, InputError
from hortus.games.ora.engine import after
from hortus.games.ora.narration import describe
from hortus.games.ora.speech import lexicon
from hortus.games.ora.speech.reader import completions, plain_commands
from hortus.games.ora.speech.tokens import tokens_of
from hortus.languages.catalogue import catalogue
from support.ora_tables import build_for_neutral, extend, holding, lay, passed_to, play, table

HELD = "WoWoWoWoClClGnGnGnShShPnPnPnPnCoCoGpGpGp"


def game(held=HELD):
    """Ana is to move. Bo, whose name is a goods code too, must choose whom he sends."""
    state = lay(table(held=held), "G12@3,0 F21@3,1")
    lay(extend(state, "HILLS", 2, seat=1), "G02@3,1 G19@3,0 G06@3,2", seat=1)
    extend(state, "PLAINS", -1)
    lay(state, "F10@1,-1")
    for player, name in zip(state.seats, ("Ana", "Bo", "Léa Roy", "W"), strict=True):
        player.name = name
    return state


def said(move, state=None):
    return "; ".join(plain_commands(state or game(), move))


def cases(text):
    """Lines of `commands = sentence | sentence`."""
    lines = (
        line.split(" = ", 1)
        for line in text.replace("\n        | ", " | ").split("\n")
        if line.strip()
    )
    return [(move, plain.strip()) for plain, moves in lines for move in moves.split(" | ")]


SENTENCES = cases("""
    USE LR2 Sh = use farmyard sheep | use the Farmyard for sheep | take sheep | farmyard, livestock
        | I get 2 sheep from my farmyard. | Ana uses the farm for a sheep | Ana: take cattle
        | send a lay brother to the Farmyard and take livestock | use the farmyard at 2,1 for sheep
        | utiliser la ferme pour du bétail | j'utilise ma Ferme et je prends des moutons
    USE LR2 GnJo = use the farmyard for grain with the joker | use the joker to take corn
        | prendre du ble avec le joker
    WITH_PRIOR; USE LR1 = use the clay mound with the prior | prior on the mound
        | put the prior on the building at 4,0 | placer le Prieur sur la Butte d'argile
    USE LR3; COMMIT = take coins and end my turn | use the office, done | use LR3 then commit
    COMMIT = pass | I pass | skip my turn | do nothing | je passe | fin du tour
    FELL_TREES 1 0 = fell 1 0 | fell trees at (1, 0) | chop down the forest at column 1, row 0
        | fell x=1 y=0 | cut trees 1/0 | take wood from 1-0 | clear row 0 col 1 | fell c1r0
        | abattre la forêt en 1,0 | couper du bois en 1 0
    FELL_TREES 0 -1 Jo = fell 0,-1 using the joker | fell 0 minus 1 joker | fell 0-1 with joker
    CUT_PEAT 0 1 = cut 0 1 | dig peat at [0,1] | cut the moor in row 1 | take 2 peat at 0.1
        | extraire de la tourbe en 0,1
    BUILD G07 2 -1 = build the kiln at 2,-1 | put the Peat Coal Kiln on 2 -1 | kiln 2 -1
        | buy the kiln for 1 clay at 2,-1 | build kiln right of the Carpentry
        | construire le fourneau à tourbe en 2,-1
    BUILD F04 4 -1; USE F04 GnGnGn = build the windmill, then use it with 3 grain
        | build the mill on the hillside and grind all my grain with the prior
        | build windmill 4 -1 and turn three grain into flour | build windmill and take 3 flour
    USE G12 WoWoShSh = use Stone Merchant 2 sheep 2 wood | use the stone merchant: 2x sheep, 2x wood
        | trade two sheep and two wood for 2 stone at the Stone Merchant
        | get 2 stone for 2 sheep + 2 wood at my merchant | use stone merchant sheep x2 wood x2
        | buy 2 stone from the Stone Merchant for 2 sheep and 2 wood
        | use the stone merchant twice with ShShWoWo
        | utiliser le marchand de pierres avec deux moutons et 2 bois
    USE G12 ShCo = use stone merchant sheep peat coal
    USE F21 GpGpGpWn = use the winery with 3 grapes and sell 1 wine
        | use winery, 3 grapes for 7 coins
    USE F10 1 0; BUILD G07 1 0 = use the carpentry, clearing 1,0, and build the kiln at 1,0
        | fell 1 0 with the Carpentry then build kiln 1 0
    WORK_CONTRACT LG2 Pn = work contract Bo's Farmyard | hire the farmyard of Bo for a coin
        | pay Bo 1 coin to use his farmyard | pay a coin to use Bo\u2019s Farmyard
        | rent green's farmyard at 2,1 | passer un contrat sur la ferme de Bo
        | engager la ferme verte | use Bo's Farmyard with a work contract
    WORK_CONTRACT LB3 Pn = hire Lea Roy's office | contract with Léa Roy for the Cloister Office
    WORK_CONTRACT G02 Pn; WITH_PRIOR; USE G02 WoGnCl Pt = hire G02; prior; wood clay grain peat
        | hire the courtyard, Bo sends his prior, give wood, clay and grain for 6 peat
    BUY_DISTRICT 2 HILLS = buy a hills district below | buy hills 2 | buy district, row 2, hill side
        | pay 2 coins to buy a hills district in row 2 | acheter un district de collines en bas
    BUY_PLOT 0 COAST = buy a coast plot in rows 0 and 1 | buy a plot on the left, row 0
        | buy 1 coastal plot at row 0 for 3 coins | acheter un lopin côtier en lignes 0 et 1
    CONVERT GnGn = flip 2 grain | turn two grain into straw | convertir 2 céréales en paille
    COMMIT; COMMIT = pass; pass | commit; commit | Ana passes; Bo passes | pass, Bo passes
    USE G12 ShShWoWo = USE G12 ShShWoWo
""")


@pytest.mark.parametrize(("move", "plain"), SENTENCES)
def test_a_sentence_becomes_plain_commands(move, plain):
    assert said(move) == plain


def in_phase_a(held):
    return holding(passed_to(table(), 7, "settlement"), held, seat=2)


@pytest.mark.parametrize(
    "move",
    [
        "settle the Shanty Town at 3,0 with 1 sheep and 1 wood",
        "settle shanty town 3 0 1 sheep 1 wood",
        "build the shanty town left of the Clay Mound",
        "fonder le bidonville en 3,0 avec un mouton et du bois",
    ],
)
def test_a_settlement_is_placed_and_paid(move):
    assert said(move, in_phase_a("ShWo")) == "SETTLE SB1 3 0 WoSh"


def test_counts_are_never_taken_for_a_space():
    state = in_phase_a("ShShShWo")
    with pytest.raises(AmbiguousError, match=r"SETTLE SB1 3 0 WoShShSh.* or `SETTLE SB1 3 1"):
        said("settle shanty town 3 sheep 1 wood", state)


def test_the_neutral_player_is_hired_and_built_for():
    solo = table("1 france long", held="Pn")
    assert said("hire the neutral farmyard with his prior for sheep", solo) == (
        "WORK_CONTRACT LG2 Pn WITH_PRIOR; USE LG2 Sh"
    )
    phase = passed_to(solo, 12, "settlement")
    assert said("put the Windmill on the neutral land at 1,0", phase) == "BUILD F04 1 0"
    assert said("no settlement", build_for_neutral(phase)) == "COMMIT"


@pytest.mark.parametrize(
    ("move", "choices"),
    [
        ("hire the farmyard", "LG2 Pn.*LB2 Pn.* or `WORK_CONTRACT LW2 Pn"),
        ("hire Bo's farmyard for sheep", "WITH_LAYBROTHER; USE LG2 Sh.* or .*WITH_PRIOR"),
        ("pass; commit", "`COMMIT` to end this action, or `COMMIT; COMMIT`"),
        ("take clay, done, end turn", "`COMMIT` to end this action, or"),
        ("fell trees", "FELL_TREES 0 -1.*FELL_TREES 1 0"),
        ("build the kiln", "BUILD G07 2 -1"),
        ("buy a district in row 2", "2 HILLS.* or .*2 PLAINS"),
        ("use the stone merchant for stone", "many meanings"),
    ],
)
def test_two_meanings_are_asked_about(move, choices):
    with pytest.raises(AmbiguousError, match=choices):
        said(move)


def test_a_price_left_out_is_asked_about_if_wine_could_pay_it():
    with pytest.raises(AmbiguousError, match=r"G19 Pn.* or `WORK_CONTRACT G19 Wn"):
        said("hire the slaughterhouse", game("PnWn"))
    assert said("hire the slaughterhouse with a present", game("PnWn")) == "WORK_CONTRACT G19 Wn"


@pytest.mark.parametrize(
    ("move", "error", "reason"),
    [
        ("take 3 sheep", IllegalError, "gives 2 livestock, not 3"),
        ("use the mound for wood", IllegalError, "gives no wood"),
        ("build the kiln at 2,-1 for 2 clay", IllegalError, "costs 1 clay, not 2"),
        ("use Bo's farmyard for sheep", IllegalError, "takes a work contract"),
        ("use the farmyard at 4,0 for sheep", IllegalError, "no such building"),
        ("Bo takes clay", IllegalError, "turn of Ana, not of Bo"),
        ("take clay then Bo takes clay", IllegalError, "still open"),
        ("cut 1 0", IllegalError, "no moor at 1,0"),
        ("USE LR1 Cl", IllegalError, "takes no clay"),
        ("build the harbor promenade", IllegalError, "goes on coast, and no such space is free"),
        ("use the farmyard for sheep or grain", InputError, "unknown word 'or'"),
        ("do not use the farmyard", InputError, "unknown word"),
        ("build the windmil", InputError, "did you mean 'Windmill'"),
        ("flip a grain with the joker", InputError, "the joker has no place"),
        ("use the stone merchant sheep 2 wood 2", InputError, "2 is neither a count"),
        ("fell 1 0 2 0", InputError, "one space"),
        ("fell 0 - 1", InputError, "minus sign"),
    ],
)
def test_what_does_not_hold_is_refused(move, error, reason):
    with pytest.raises(error, match=reason):
        said(move)


@pytest.mark.parametrize(
    ("move", "error"),
    [
        ("WORK_CONTRACT G19 Pn; WITH_PRIOR; USE G19 GnShSh", "no grain; name grain as straw, `Sw`"),
        ("CONVERT Ni", "no trade is needed"),
        ("USE G12 ShSh", "for each trade, the Stone Merchant needs 1 energy, 0 paid$"),
    ],
)
def test_a_refusal_says_what_to_type_or_what_is_missing(move, error):
    with pytest.raises(IllegalError, match=error):
        said(move)


def with_sales(held):
    return lay(extend(game(held), "HILLS", 2), "F32@3,2 F38@4,2")


@pytest.mark.parametrize(
    ("move", "plain"),
    [
        ("use the winery with 3 grapes then sell a wine", "USE F21 GpGpGpWn"),
        ("utiliser la cave avec 3 raisins, puis vendre un vin", "USE F21 GpGpGpWn"),
        ("use the winery with a wine, then sell a wine", "USE F21 WnWn"),
        ("use the winery with 3 grapes; CONVERT Wn", "USE F21 GpGpGp; CONVERT Wn"),
        ("use the merchant with a sheep and a wood and sell a wine", "USE G12 WoSh; CONVERT Wn"),
        ("take clay then sell a wine", "USE LR1; CONVERT Wn"),
        ("use the stone merchant with sheep and wood", "USE G12 WoSh"),
        ("use the calefactory and fell 1 0", "USE F32 Pn; FELL_TREES 1 0"),
        ("use the calefactory, done", "USE F32; COMMIT"),
    ],
)
def test_a_use_takes_in_what_the_rest_of_the_sentence_implies(move, plain):
    assert said(move, with_sales("GpGpGpWnWnPnShWo")) == plain


@pytest.mark.parametrize(
    ("move", "error", "reason"),
    [
        ("use the winery with my grapes", AmbiguousError, "F21 Gp`.*F21 GpGpGp`"),
        ("utiliser la cave avec des raisins", AmbiguousError, "F21 Gp`.*F21 GpGpGp`"),
        ("use the winery with 3 grapes; sell a wine", AmbiguousError, "write `CONVERT Wn`"),
        ("use the printing office on 2 forests", AmbiguousError, "many meanings"),
        ("buy a coast for 3 coins for 1 plot", AmbiguousError, "BUY_PLOT -1 COAST"),
        ("skip the farmyard", InputError, "follows the end of the action"),
        ("passe par la ferme pour du blé", InputError, "follows the end of the action"),
        ("finish felling at 1,0", InputError, "follows the end of the action"),
        ("fell the forest at 2", InputError, "2 is neither a count"),
        ("sell 2 grain", IllegalError, "grain is not sold"),
        ("fell 2 forests", InputError, "a number of times has no place"),
        ("acheter 2 lopins côtiers", InputError, "a number of times has no place"),
        ("fell the moor in row 0", InputError, "a moor gives peat"),
        ("take wood from the moor", InputError, "a moor gives peat"),
        ("hire Bo's farmyard with my prior", InputError, "its owner's clergyman"),
        ("no settlement", IllegalError, "no settlement is due"),
        ("pas d'agglomération", IllegalError, "no settlement is due"),
    ],
)
def test_a_sentence_is_not_bent_into_a_legal_move(move, error, reason):
    with pytest.raises(error, match=reason):
        said(move, with_sales("GpGpGpPnPnPn"))


def test_a_sale_is_asked_about_after_a_use_that_is_already_in_the_log():
    with pytest.raises(AmbiguousError, match="the Winery pays more"):
        plain_commands(play(game(), "USE F21 GpGp"), "sell 1 wine", ["USE F21 GpGp"])


def test_what_a_log_could_hold_is_never_read_as_another_move():
    move = "SETTLE Shanty Town 3 0 sheep peat coal"
    assert said(move, in_phase_a("ShCo")) == "SETTLE SB1 3 0 ShCo"
    with pytest.raises(AmbiguousError, match=r"3 0 ShCo.* or `SETTLE SB1 3 0 PtShCo"):
        said(move, in_phase_a("ShPtCo"))


def test_a_move_in_words_names_the_joker_even_if_it_gave_nothing():
    state = play(game(), "USE LR1 Jo; COMMIT")
    assert describe(state, ["USE LG3 Jo"]).endswith("Office: take nothing by the joker.")


@pytest.mark.parametrize(("name", "whose"), [("Élise", "d\u2019Élise"), ("Bo", "de Bo")])
def test_french_elides_before_a_name_and_reads_that_back(name, whose):
    state = game()
    state.seats[1].name = name
    with hortus.language("fr"):
        words = describe(state, ["WORK_CONTRACT LG2 Pn"])
    assert f"la Ferme {whose} pour" in words
    assert said(words, state) == "WORK_CONTRACT LG2 Pn"


def test_a_log_is_still_read_strictly():
    with pytest.raises(InputError, match="command 3"):
        hortus.loads("CONFIG 1 france long\nSTART 1 R\ntake clay")


@pytest.mark.parametrize(
    ("move", "count"),
    [
        ("USE Farmyard", 4),
        ("use Farmyard; commit", 4),
        ("use the farmyard and end my turn", 4),
        ("USE LR2 Sh", 1),
        ("BUILD Windmill", 1),
        ("BUILD G07", 3),
        ("USE F21", 6),
        ("USE F21; COMMIT", 1),
        ("fell", 8),
    ],
)
def test_an_unfinished_move_has_its_completions(move, count):
    found = list(completions(game(), move))
    assert len(found) == count
    assert all(after(game(), action.lines) == action.state for action in found)


def test_a_payment_is_completed_or_the_reason_given():
    found = completions(in_phase_a("ShGnWo"), "SETTLE Shanty Town 3 0")
    assert {action.lines[0].split()[-1] for action in found} == {"WoSh", "WoGn"}
    with pytest.raises(IllegalError, match="needs 7 food and 0 energy, and B has only 1 wood"):
        completions(in_phase_a("Wo"), "SETTLE Market Town")
    with pytest.raises(InputError, match="ends at its first COMMIT"):
        completions(game(), "pass; pass")


def test_every_french_word_of_a_move_has_one_meaning():
    typed = [pair for pair in catalogue("fr").typed_words() if pair[1].startswith(lexicon.TYPED_AS)]
    assert len(typed) > 300
    for word, english in typed:
        meant = tokens_of(english.removeprefix(lexicon.TYPED_AS))[0].meaning
        assert [token.meaning for token in tokens_of(word)] == [meant], word


WORDS = [words.split(", ")[0] for words in lexicon.WORDS.values()]
NOUNS = ["0", "1", "3,0", "2-1", ",", "sheep", "coin", "wine", "Bo's", "Ana", "farm", "F10", "S01"]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(WORDS + NOUNS * 4), max_size=6).map(" ".join))
def test_any_words_are_refused_or_become_legal_commands(move):
    try:
        lines = plain_commands(game(), move)
    except HortusError:
        return
    assert play(game(), "; ".join(lines)) != game()
