"""What is kept of the games played out from a move."""

import numpy as np

from hortus.games.ora.actions import Action
from hortus.solver.ora.kernel import records as r
from hortus.solver.ora.search.candidates import Candidate
from hortus.solver.ora.search.clock import GO_ON
from hortus.solver.ora.search.searcher import Rollout, Searcher
from hortus.solver.ora.search.trials import Trial
from support.ora_endings import bare_ending, effort, lay

BULWARK = "I37"


def test_the_action_after_a_declined_free_tile_can_be_told(monkeypatch):
    """The kernel buys no land for the rest of that turn, although the rules would let it."""
    state = bare_ending(2, "ireland", "short", goods="BoNi")
    state.round, state.last_round, state.done = 20, None, 0
    lay(state, state.acting_seat, BULWARK, (3, 1))
    searcher, nothing = Searcher(state, effort()), Action((), state)
    beam = searcher.beam(state, r.WIDE, searcher.budget)
    beam.play_moment(2000, GO_ON)
    (rank, *_) = np.flatnonzero(beam.games["bought"] & ~beam.games["sold"].any(axis=1))
    first = np.zeros(1, r.DECISION)
    first["move"], first["seat"] = beam.line(rank), searcher.seat
    first["moment"] = beam.games["moment"][rank] - 1
    decisions, totals, end = searcher.rollout(beam.games[[rank]], 0.0, GO_ON)
    rollout = Rollout(np.concatenate((first, decisions)), totals, end)
    monkeypatch.setattr(searcher, "rollout", lambda *_: rollout)

    trial = Trial(Candidate(searcher.seat, nothing, nothing), searcher)
    trial.play(searcher, GO_ON)
    told = trial.prepares(trial.games)()
    assert "Bulwark" in told[0]
    assert [words.split(":")[0] for words in told] == ["Round 20", "Round 20", "Phase C"]
