"""Bees: a new pollinated zone pays one to every pollinated zone of its colour."""

from hortus.models.leaves.variables import Share, Variables


def bees(variables: Variables) -> Share:
    logic, zones = variables.logic, variables.zones
    points = []
    for patch, is_new in zones.firsts(zones.pollinated.__getitem__).items():
        points.append(is_new)
        # Each standing zone is counted at the last patch that joined it.
        points += [
            logic.both(
                is_new,
                zones.same_letter(patch, other),
                pollinated,
                zones.is_unchanged(other, patch.move),
            )
            for other, pollinated in zones.pollinated.items()
            if other.move < patch.move and logic.possible(pollinated)
        ]
    return Share(variables.garden.bees, points)
