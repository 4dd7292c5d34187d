"""The zone of each patch just after its move.

Zones only grow, and each move's three patches differ in colour. So the zone of a new patch is the
patch and the zones, as they once were, of the earlier patches that it touches.
"""

from collections.abc import Callable, Collection, Mapping

from hortus.games.leaves.layout import POLLINATED_SIZE, sides
from hortus.models.leaves.logic import Lit
from hortus.models.leaves.slots import CORNERS, OLD, Patch, Slot, Slots


class Zones:
    def __init__(self, slots: Slots, letters: Collection[str]) -> None:
        """Follow the zones of those letters only."""
        self._slots, self._logic, self._letters = slots, slots.logic, letters
        self.members: dict[Patch, dict[Patch, Lit]] = {
            patch: {} for patch in slots.old_patches.values() if self._is_followed(patch)
        }
        """For each patch, the earlier patches in its zone."""
        for slot in slots.new:
            followed = filter(self._is_followed, slot.patches)
            self.members |= {patch: self._gather(slot, patch) for patch in followed}
        self.pollinated = {patch: self.has_size(patch, POLLINATED_SIZE) for patch in self.members}

    def same_letter(self, patch: Patch, other: Patch) -> Lit:
        return self._logic.any_of(
            self._logic.both(shown, other.letters[letter])
            for letter, shown in patch.letters.items()
            if letter in other.letters and letter in self._letters
        )

    def zone(self, patch: Patch) -> dict[Patch, Lit]:
        return {patch: self._logic.true, **self.members[patch]}

    def has_size(self, patch: Patch, least: int) -> Lit:
        sizes = ((member.size, inside) for member, inside in self.zone(patch).items())
        return self._logic.at_least(least, sizes)

    def is_unchanged(self, patch: Patch, until: int) -> Lit:
        """Whether no later patch has joined this one's zone, up to that move."""
        return self._logic.all_of(
            ~members[patch]
            for later, members in self.members.items()
            if later.move <= until and patch in members
        )

    def ends_pollinated(self, patch: Patch) -> Lit:
        logic = self._logic
        return logic.any_of(
            logic.both(self.zone(later).get(patch, logic.false), pollinated)
            for later, pollinated in self.pollinated.items()
        )

    def firsts(self, passes: Callable[[Patch], Lit]) -> Mapping[Patch, Lit]:
        """The new patches whose zone passes a test that none of its parts had passed."""
        logic = self._logic
        passed: dict[Patch, Lit] = {}
        firsts = {}
        for patch, members in self.members.items():
            before = logic.any_of(logic.both(members[part], passed[part]) for part in members)
            now = passes(patch)
            passed[patch] = logic.either(now, before)
            if patch.move != OLD:
                firsts[patch] = logic.both(now, ~before)
        return firsts

    def _is_followed(self, patch: Patch) -> bool:
        return any(letter in self._letters for letter in patch.letters)

    def _gather(self, slot: Slot, patch: Patch) -> dict[Patch, Lit]:
        logic = self._logic
        links = self._links(slot, patch)
        met = {
            other: logic.any_of(
                logic.both(links.get(part, logic.false), inside)
                for part, inside in self.zone(other).items()
            )
            for other in self.members
        }
        ways: dict[Patch, list[Lit]] = {}
        for other, is_met in met.items():
            for part, inside in self.zone(other).items():
                ways.setdefault(part, []).append(logic.both(is_met, inside))
        members = {part: logic.any_of(ways[part]) for part in ways}
        return {part: inside for part, inside in members.items() if logic.possible(inside)}

    def _links(self, slot: Slot, patch: Patch) -> dict[Patch, Lit]:
        """The earlier patches of its colour with which a patch shares a side."""
        logic = self._logic
        alike = {other: self.same_letter(patch, other) for other in self.members}
        return {
            other: logic.both(same, self._touches(slot, patch, other))
            for other, same in alike.items()
            if logic.possible(same)
        }

    def _touches(self, slot: Slot, patch: Patch, other: Patch) -> Lit:
        logic = self._logic

        def lies_beside(corner: tuple[int, int]) -> Lit:
            return logic.any_of(
                logic.both(there, space.patches[other])
                for side in sides(corner)
                if side not in CORNERS
                for space, there in self._slots.spaces_at(slot, side, slot.move - 1).items()
                if other in space.patches
            )

        return logic.any_of(
            logic.both(space.patches[patch], lies_beside(corner))
            for corner, space in slot.spaces.items()
        )
