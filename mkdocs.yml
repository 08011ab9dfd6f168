site_name: opsheet
site_description: Tensor operator documentation in which every fact was confirmed by running torch, or is marked as declared
docs_dir: site_docs
strict: true
validation:
  nav: {omitted_files: warn}
extra_css: [assets/manual.css]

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

nav:
  - Home: index.md
  - Manual:
      - tutorial.md
      - specs.md
      - rules.md
      - sweep.md
      - findings.md
      - commands.md
      - authoring.md
      - site.md
      - repair.md
      - kernels.md
      - platforms.md
      - conformance.md
      - versions.md
      - catalogue.md
      - limits.md
      - figures.md
      - contributing.md
  - Operators: operators/
