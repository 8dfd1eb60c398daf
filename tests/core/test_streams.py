import numpy as np

from oddsbook.core.streams import new_stream, two_below


@np.errstate(over="ignore")  # The generator's sums wrap around, as they are meant to.
def test_the_stream_is_numpys_sfc64():
    stream, theirs = new_stream(7, "test"), np.random.SFC64()
    theirs.state = theirs.state | {"state": {"state": stream.copy()}}
    assert [two_below(stream, 2**30, 2**30) for _ in range(20)] == [
        (bits >> 34, bits % 2**32 >> 2) for bits in theirs.random_raw(20).tolist()
    ]
