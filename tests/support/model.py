"""What the state machines share: strategies, and the rules that hold for every container."""

import copy
import pickle
from random import Random

import pytest
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, invariant, rule

from . import invariants

LOWEST, HIGHEST = -(2**63), 2**63 - 1
EDGES = [LOWEST, LOWEST + 1, -(2**62), -1, 0, 1, 2**62, HIGHEST - 1, HIGHEST]

tiny = st.integers(-2, 2)
words = tiny | st.sampled_from(EDGES) | st.integers(LOWEST, HIGHEST) | st.integers(-999, 999)
numbers = words | st.sampled_from([2**63, LOWEST - 1, 2**64 - 1, 1 - 2**64, 2**64, -(2**200)])
sizes = st.sampled_from([0, 1, 2, 3, 15, 16, 17, 31, 32, 33, 47, 48, 49, 63, 64, 65, 129, 257, 400])
places = st.integers(0, 2**16)  # reduced modulo the length when used
ends = st.tuples(places, places) | st.just((0, -1))


@st.composite
def rows(draw, sizes=sizes):
    """Integers that fit 64 bits, in a length around a block boundary."""
    rng = Random(draw(st.integers(0, 999)))
    pick = draw(
        st.sampled_from(
            [
                lambda i: 0,
                lambda i: rng.randint(-2, 2),
                lambda i: rng.randint(-999, 999),
                lambda i: -((i - 100) ** 2),
                lambda i: rng.choice(EDGES),
                lambda i: HIGHEST - rng.randint(0, 999),
                lambda i: rng.randint(LOWEST, HIGHEST),
            ]
        )
    )
    return [pick(i) for i in range(draw(sizes))]


def all_fit(values):
    return all(LOWEST <= value <= HIGHEST for value in values)


def same(found, expected):
    """Compare by repr, which tells 1 from 1.0 and True, and 0.0 from -0.0."""
    assert repr(found) == repr(expected)


class Machine(RuleBasedStateMachine):
    """Keeps `real`, a container, equal to `model`, a list."""

    def span(self, ends):
        return sorted(end % (len(self.model) + 1) for end in ends)

    def update(self, call, result):
        """Expect `call` to give `result` as the contents, or to refuse if that does not fit."""
        if all_fit(result):
            call()
            self.model = result
        else:
            with pytest.raises(OverflowError):
                call()
            self.contents()

    @rule()
    def contents(self):
        # Not an invariant: reading everything would settle the lazy state after every step.
        invariants.check(self.real)
        same(self.real.tolist(), self.model)
        same(list(self.real), self.model)
        same(list(reversed(self.real)), self.model[::-1])
        invariants.check(self.real)

    @rule(place=places)
    def item(self, place):
        size = len(self.model)
        index = place % (2 * size + 2) - size - 1
        if -size <= index < size:
            same(self.real[index], self.model[index])
        else:
            with pytest.raises(IndexError):
                self.real[index]

    @rule(how=st.integers(0, pickle.HIGHEST_PROTOCOL + 2))
    def clone(self, how):
        if how <= pickle.HIGHEST_PROTOCOL:
            self.real = pickle.loads(pickle.dumps(self.real, how))
        else:
            self.real = (copy.copy, copy.deepcopy)[how % 2](self.real)

    @invariant()
    def length(self):
        assert len(self.real) == len(self.model)

    def teardown(self):
        if hasattr(self, "real"):
            self.contents()
