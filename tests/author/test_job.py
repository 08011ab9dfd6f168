import pytest

from opsheet.author.job import Like, read_like
from opsheet.findings import CannotRun


@pytest.mark.parametrize(
    ("text", "like"),
    [
        ("a = int64[2, 8]", Like([2, 8], "int64")),
        ("a=(2, 8)", Like([2, 8])),
        ("a=None", Like(None)),
        ("a=torch.float16", Like("float16")),
        ("a=nearest-exact", Like("nearest-exact")),
        ("a=TrueDiv", Like("TrueDiv")),
    ],
)
def test_a_hint_is_read_as_it_is_typed(text, like):
    assert read_like(text) == ("a", like)


def test_a_hint_that_is_too_long_is_refused_and_not_cut_short():
    with pytest.raises(CannotRun):
        read_like("n=" + "1" * 2000)
