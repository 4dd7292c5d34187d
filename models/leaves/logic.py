"""Boolean gates on a CP-SAT model. Constants fold away, and each gate is built once."""

from collections.abc import Hashable, Iterable
from typing import TypeVar

from ortools.sat.python import cp_model, cp_model_helper

from hortus.models.stoppable import ShouldStop, StoppableModel

Key = TypeVar("Key", bound=Hashable)
Lit = cp_model_helper.Literal


class Logic:
    """Every gate is an equivalence, so the decisions alone fix all other variables."""

    def __init__(self, should_stop: ShouldStop | None = None) -> None:
        self.model = StoppableModel(should_stop)
        self.true: Lit = self.decision()
        self.false: Lit = ~self.true
        self.model.add_bool_or(self.true)
        self._gates: dict[frozenset[int], Lit] = {}

    def decision(self) -> Lit:
        return self.model.new_bool_var("")

    def constant(self, truth: bool) -> Lit:
        return self.true if truth else self.false

    def possible(self, literal: Lit) -> bool:
        return literal.index != self.false.index

    def one_of(self, options: Iterable[Key]) -> dict[Key, Lit]:
        """A decision that takes exactly one of the options."""
        keys = list(options)
        if len(keys) == 1:
            return {keys[0]: self.true}
        choice = {key: self.decision() for key in keys}
        self.model.add_exactly_one(choice.values())
        return choice

    def only_if(self, condition: Lit) -> Lit:
        """A free decision that needs `condition`."""
        if not self.possible(condition):
            return self.false
        chosen = self.decision()
        self.model.add_implication(chosen, condition)
        return chosen

    def all_of(self, literals: Iterable[Lit]) -> Lit:
        inputs = {}
        for literal in literals:
            if not self.possible(literal):
                return self.false
            inputs[literal.index] = literal
        inputs.pop(self.true.index, None)
        if len(inputs) < 2:
            return next(iter(inputs.values()), self.true)
        key = frozenset(inputs)
        if key not in self._gates:
            gate = self._gates[key] = self.decision()
            self.model.add_bool_and(inputs.values()).only_enforce_if(gate)
            self.model.add_bool_or(gate, *(~literal for literal in inputs.values()))
        return self._gates[key]

    def both(self, *literals: Lit) -> Lit:
        return self.all_of(literals)

    def any_of(self, literals: Iterable[Lit]) -> Lit:
        return ~self.all_of(~literal for literal in literals)

    def either(self, *literals: Lit) -> Lit:
        return self.any_of(literals)

    def at_least(self, least: int, weighted: Iterable[tuple[int, Lit]]) -> Lit:
        """Whether the weights of the true literals add up to `least`."""
        reached = [self.true] + [self.false] * least
        for weight, literal in weighted:
            reached = [
                self.either(already, self.both(literal, reached[max(0, level - weight)]))
                if weight
                else already
                for level, already in enumerate(reached)
            ]
        return reached[least]

    def is_positive(self, number: cp_model.LinearExprT) -> Lit:
        gate = self.decision()
        self.model.add(number > 0).only_enforce_if(gate)
        self.model.add(number <= 0).only_enforce_if(~gate)
        return gate
