"""Start a project, draft specs by running their code, and bring examples up to date.

`project`, `update` and `batch` are the parent's side, and import no torch. `learn/` runs in a worker.
"""
