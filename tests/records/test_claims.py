import pytest

from opsheet.records import claims_digest
from opsheet.spec import load_operator


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        ("Repeat the last axis.", "Tile.\ndescription: More words.", True),
        ("The rows.", "Other words, layout: ND", True),
        ("Even rows.", "Pairs.", True),
        ("category: shape", "# A comment.\r\ncategory:   layout", True),
        ("print(1)", "print(2)", True),
        ("D % 2 == 0", "(D%2)==0", True),
        ("out[:, :D] == x", "out[:,:D]==x", True),
        ("min: 1, max: 8", "max: 8, min: 1, enforced: true", True),
        ("laws:", "platforms: [{products: A, dtypes: all}]\nlaws:", True),
        ("max: 8", "max: 9", False),
        ("times=2", "times=3", False),
        ("x, times", "x, *, times", False),
        ("D * times", "D + times", False),
        ("D % 2", "D % 4", False),
        ("== x", "== -x", False),
        ("torch.tile", "torch.clone", False),
        ("laws:", "dtypes: floating\nlaws:", False),
        ("laws:", "derivatives: 0\nlaws:", False),
        ("laws:", "deterministic: false\nlaws:", False),
        ("laws:", "tolerance: {float16: {atol: 1}}\nlaws:", False),
        ("laws:", "variants: [{title: One, when: times == 1}]\nlaws:", False),
        ("laws:", "known: [{kind: value, when: D == 2, reason: Rounding.}]\nlaws:", False),
    ],
)
def test_the_digest_follows_claims_and_not_wording(library, edit, old, new, same):
    before = claims_digest(load_operator(library / "tile.yaml"))
    edit(old, new)
    assert (claims_digest(load_operator(library / "tile.yaml")) == before) is same
