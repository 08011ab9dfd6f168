import pytest

from opsheet.author.docstrings import read_docstring

RST = """Scale ``x`` by :math:`1/n`. Uses :func:`~pkg.ops.norm`.

.. math::
    y = x / n

.. note:: Keeps the dtype.

For example::

    scale(x, 2)

See `the paper <https://example.org/a>`_.
"""


def test_rst_becomes_markdown_and_the_summary_plain_text():
    words = read_docstring(RST)
    assert words.summary == "Scale x by 1/n."
    assert words.description.split("\n\n") == [
        "Uses `norm`.",
        "$$\ny = x / n\n$$",
        "**Note:** Keeps the dtype.",
        "For example:",
        "```\nscale(x, 2)\n```",
        "See [the paper](https://example.org/a).",
    ]


def test_roles_read_as_sphinx_shows_them():
    text = "Do it.\n\nTakes a :code:`vector <int>`; see :pep:`8` and :ref:`the guide <guide>`."
    assert read_docstring(text).description == "Takes a `vector <int>`; see PEP 8 and the guide."


@pytest.mark.parametrize(
    "text",
    [
        "Args:\n    x (Tensor): The ``input``,\n        in rows.\n    n: A count.\n\nReturns:\n    y: More.",
        "Parameters\n----------\nx : Tensor\n    The ``input``,\n    in rows.\nn\n    A count.\n\nReturns\n-------\ny",
        ":param x: The ``input``,\n    in rows.\n:type x: Tensor\n:param int n: A count.\n:returns: More.",
    ],
    ids=["google", "numpy", "sphinx"],
)
def test_parameters_are_read_in_each_style(text):
    assert read_docstring(f"Do it.\n\n{text}") == ("Do it.", "", {"x": "The `input`, in rows.", "n": "A count."})
