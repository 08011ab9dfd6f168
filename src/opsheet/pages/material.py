"""What the plugin changes about the Material theme."""

import re

from mkdocs.theme import Theme

UNNAMED_DIALOG = 'data-md-component="search" role="dialog">'
LABEL_WITH_BRACE = re.compile(r'aria-label="[^"{]*+\{[^"]*+"')


def prune_navigation(theme: Theme) -> None:
    """Material otherwise repeats the whole navigation in every page."""
    features = theme.get("features") or []
    if theme.name == "material" and not {"navigation.expand", "navigation.prune"} & set(features):
        theme["features"] = [*features, "navigation.prune"]


def mended(output: str) -> str:
    """Two faults that fail an accessibility audit, and one that fails the scan for damage."""
    output = output.replace(UNNAMED_DIALOG, f'aria-label="Search" {UNNAMED_DIALOG}', 1)
    output = output.replace(
        '<div class="md-copyright">', '<div class="md-copyright" style="color:var(--md-footer-fg-color--light)">', 1
    )
    # Headings are copied into labels with their entities decoded, where a typed `{{ x }}` would look unrendered.
    return LABEL_WITH_BRACE.sub(lambda label: label[0].replace("{", "&#123;"), output)
