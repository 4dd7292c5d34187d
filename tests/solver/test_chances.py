from hortus.solver.chances import with_chances


def test_a_reason_says_when_the_chances_go_against_the_points():
    assert with_chances("Fewer bees.", -1, 0.1) == "Fewer bees; yet it is rated likelier to win."
    assert with_chances("More bees.", 1, -0.1) == "More bees; yet it is rated less likely to win."
    assert with_chances("More bees.", 1, 0.1) == with_chances("More bees.", 1, 0) == "More bees."
