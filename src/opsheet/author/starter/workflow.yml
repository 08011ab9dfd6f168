name: opsheet

on: [push, pull_request]

permissions:
  contents: read

jobs:
  docs:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      # Install your own package here too, if the specs import it.
      - run: pip install opsheet
      - run: opsheet verify --format github
      - run: mkdocs build
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: site
