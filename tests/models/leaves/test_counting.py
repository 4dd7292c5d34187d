"""The facts of geometry and of the box on which the counted ceilings rest."""

from hortus.games.leaves.layout import FULL_GARDEN, START, corners
from hortus.games.leaves.tiles import GARDEN_TILES
from hortus.models.leaves.counting import shapes
from hortus.models.leaves.counting.prospects import domino_of, singles_of, site_of


def grown(gardens):
    return {garden | {at} for garden in gardens for at in shapes.within(garden, 1)}


def test_a_garden_tile_is_a_domino_and_two_singles_in_three_letters():
    for face in GARDEN_TILES:
        assert face.bottom_left == face.bottom_right
        assert len({domino_of(face), *singles_of(face)}) == 3
        assert ("*" in face.top_left) != (face.top_left == "W")


def test_pairs_that_touch_at_a_corner_form_no_ring():
    def closes(path):
        taken = set(map(site_of, path))
        onward = [space for space in corners(path[-1]) if site_of(space) not in taken]
        if len(path) > 2 and path[0] in corners(path[-1]):
            return True
        return len(path) < FULL_GARDEN and any(closes([*path, space]) for space in onward)

    assert not closes([(0, 0)])


def test_the_limits_of_a_full_garden():
    assert shapes.most_sides(FULL_GARDEN) == 18
    assert shapes.most_new_crossings({START}, FULL_GARDEN - 1) == 6
    assert shapes.most_hummingbirds(FULL_GARDEN) == 24


def test_some_small_garden_meets_each_limit_and_none_beats_it():
    gardens = {frozenset([START])}
    for tiles in range(2, 8):
        gardens = grown(gardens)
        assert max(shapes.count(shapes.SIDE, g) for g in gardens) == shapes.most_sides(tiles)
        lines = max(shapes.count(shapes.LINE, garden) for garden in gardens)
        assert tiles + lines == shapes.most_hummingbirds(tiles)


def test_no_way_to_go_on_finishes_more_figures_than_counted():
    horseshoe = frozenset([(0, 0), (0, 1), (0, 2), (1, 2), (2, 2), (2, 1), (2, 0), (3, 0)])
    gardens = {horseshoe}
    for place in range(1, 4):
        gardens = grown(gardens)
        for figure, most in [
            (shapes.SIDE, shapes.most_new_sides(horseshoe, place)),
            (shapes.CROSSING, shapes.most_new_crossings(horseshoe, place)),
            (shapes.LINE, shapes.most_new(shapes.LINE, horseshoe, place)),
        ]:
            finished = max(shapes.count(figure, garden) for garden in gardens)
            assert finished - shapes.count(figure, horseshoe) <= most
