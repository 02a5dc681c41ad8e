"""Strategies for what a badge may hear."""

from hypothesis import strategies as st

from badge.radio import frames

KEY = b"0123456789abcdef"
_NAMES = ("seal", "open", "row", "done", "feint", "gold", "parry", "after", "near", "bye")
_WORDS = ("dodge", "false_attack", "left_hand", "pass", "stop", "disarm", "stun", "0" * 20, "")

_numbers = st.integers(-2, 10) | st.sampled_from([25, 999, 1000, -(2**70), 2**70])
_rows = st.lists(_numbers, max_size=2) | st.lists(st.integers(-1, 60), min_size=9, max_size=9)
_words = st.sampled_from(_WORDS)
_atoms = _numbers | _words | st.booleans() | st.none() | st.floats() | st.text(max_size=2)
entries = st.one_of(
    st.tuples(st.sampled_from(_NAMES), st.lists(_atoms | _rows, max_size=3)).map(
        lambda parts: [parts[0], *parts[1]]
    ),
    st.lists(_atoms | st.lists(_atoms, max_size=2), max_size=3),
    # Of the right form, so that they reach the rules.
    st.one_of(
        st.tuples(st.just("row"), _numbers, _numbers),
        st.tuples(st.just("done"), _rows, _numbers),
        st.tuples(st.just("feint"), _words, _rows, st.integers(0, 3)),
        st.tuples(st.just("open"), _rows, _words),
        st.tuples(st.sampled_from(("gold", "seal")), _words),
        st.tuples(st.sampled_from(("parry", "after")), st.booleans()),
    ).map(list),
)
headers = st.tuples(
    st.integers(0, 255),
    st.integers(0, 2**32 - 1),
    st.integers(0, 2**32 - 1),
    st.integers(-128, 127),
    st.integers(0, 2**16 - 1),
    st.integers(0, 2**16 - 1),
)


def tagged(data, key=KEY):
    return data + frames._tag(key, data)


_json_like = st.text('[]{},:"\\-+.eE019 truefalsnNI', max_size=60).map(str.encode)
noise = st.one_of(
    st.binary(max_size=300),
    st.binary(max_size=260).map(lambda data: tagged(b"LB\x01" + data)),
    (_json_like | st.binary(max_size=9).map(b'["%s"]'.__mod__)).map(
        lambda text: tagged(b"LB\x01" + bytes(14) + text)
    ),
    st.integers(1, 225).map(lambda depth: tagged(b"LB\x01" + bytes(14) + b"[" * depth)),
)
