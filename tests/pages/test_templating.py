"""Users' templates, and the refusal to print what is not text."""

import pytest

from opsheet.findings import CannotRun


def overridden(project, name, text):
    folder = project.out.parent / "own"
    (folder / name).parent.mkdir(parents=True, exist_ok=True)
    (folder / name).write_text(text, encoding="utf-8-sig")
    return project.render("net/concat", templates=folder)


def footer(text):
    return f'{{% extends "opsheet/operator.md.jinja" %}}\n{{% block footer %}}{text}{{% endblock %}}'


def test_one_block_can_be_replaced_and_changed_again(project):
    for words in ("Ask about", "Write about"):
        overridden(project, "operator.md.jinja", footer(words + " **{{ sheet.title }}**."))
        assert f"{words} **concat**." in project.source("net/concat")
    assert "Place tensors end to end" in project.text("net/concat")


def test_a_part_or_an_asset_can_be_replaced(project):
    overridden(project, "parts/evidence.jinja", "Trust us.")
    overridden(project, "assets/opsheet.css", "p { color: red }")
    assert "Trust us." in project.text("net/concat")
    assert "## Evidence" not in project.text("net/concat")
    assert (project.out / "assets/opsheet.css").read_text(encoding="utf-8").startswith("p { color: red }")


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        ("sheet.operator", "cannot print a Operator"),
        ("sheet.operator.top.implementation", "cannot print None"),
        ("none", "cannot print None"),
        ("sheet.operator.top.inputs.values", "cannot print a builtin_function_or_method"),
        ("sheet.operator.top.laws", "cannot print a list"),
        ("'a' ~ sheet.operator.top.implementation", "cannot print None"),
        ("[1, none]|join(',')", "cannot print None"),
        ("sheet|string", "cannot print a Sheet"),
        ("'%s'|format(sheet)", "cannot print a Sheet"),
        ("sheet|show", "cannot print a Sheet"),
        ("sheet.title|recorded", "no attribute 'hardware'"),
        ("[].pop()", "pop from empty list"),
        ("shet", "'shet' is undefined"),
        ("1 +", "the template cannot be read"),
    ],
)
def test_what_is_not_text_fails_with_its_place(project, expression, cause):
    with pytest.raises(CannotRun, match=rf"own/operator\.md\.jinja:2: .*{cause}"):
        overridden(project, "operator.md.jinja", footer(f"{{{{ {expression} }}}}"))
    assert not project.out.exists()


def test_a_template_that_extends_itself_is_told_how_not_to(project):
    with pytest.raises(CannotRun, match=r"write `opsheet/operator\.md\.jinja`"):
        overridden(project, "operator.md.jinja", '{% extends "operator.md.jinja" %}')
