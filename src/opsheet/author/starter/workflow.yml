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
      - run: pip install "${SOURCE:?set the repository variable OPSHEET_SOURCE to a git+https URL or a wheel}"
        env:
          SOURCE: ${{ vars.OPSHEET_SOURCE }}
      - run: opsheet verify --format github
      - run: mkdocs build
      - uses: actions/upload-artifact@v4
        with:
          name: site
          path: site
