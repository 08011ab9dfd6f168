site_name: $title
docs_dir: site_docs
strict: true

theme:
  name: material
  font: false  # Material would fetch its fonts from another host.
  features:
    - content.code.copy
    - navigation.prune
    - navigation.top
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      toggle: {icon: material/weather-night, name: Switch to the dark theme}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      toggle: {icon: material/weather-sunny, name: Switch to the light theme}

markdown_extensions:
  - pymdownx.highlight
  - pymdownx.superfences
  - toc: {permalink: true}

plugins:
  - search:
      separator: '[\s\-,:!=\[\]()"/_.]+'
  - opsheet
