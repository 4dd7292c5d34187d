"""Every cloister building is joined to the Cloister Office."""

from collections.abc import Mapping

from ortools.sat.python.cp_model import CpModel, IntVar

from hortus.games.ora.land import Land, Space


def keep_cloister_whole(
    model: CpModel, staying: Land, cloistered: Mapping[Space, IntVar], buildings: int
) -> None:
    """Grow the cloister of `staying` ring by ring. With so many `buildings`, no ring is further."""
    touching = {space for space in cloistered if staying.touches_cloister(space)}
    joined = {space: cloistered[space] for space in cloistered if space in touching}
    for _ in range(buildings - 1):
        nearer, joined = joined, {}
        for space, is_cloister in cloistered.items():
            through = [nearer[at] for at in staying.neighbours(space) if at in nearer]
            if space in touching:
                joined[space] = is_cloister
            elif through:
                joined[space] = model.new_bool_var("")
                model.add_implication(joined[space], is_cloister)
                model.add_bool_or([*through, ~joined[space]])
    for space, is_cloister in cloistered.items():
        model.add(is_cloister <= joined.get(space, 0))
