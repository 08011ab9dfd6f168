- id: opsheet-check
  name: opsheet check
  description: Validate specs and resolve their programs. Runs no code.
  entry: opsheet check
  language: python
  files: (^|/)specs/.*\.ya?ml$
  # A spec can break a sibling that calls it, so all are checked. Give other folders than `specs` in `args`.
  pass_filenames: false

- id: opsheet-scan
  name: opsheet scan
  description: Find broken rendering in Markdown and HTML.
  entry: opsheet scan
  language: python
  types_or: [markdown, html]
