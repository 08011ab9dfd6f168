extends: _loss.yaml

arguments:
  size_average: {type: bool, description: "Deprecated. If given it overrides `reduction`, and `False` means a sum."}
  reduce: {type: bool, description: "Deprecated. If given it overrides `reduction`, and `False` means none."}
let:
  legacy: size_average is not None or reduce is not None
  how: reduction if not legacy else 'none' if reduce == False else 'sum' if size_average == False else 'mean'
sample: {size_average: [null], reduce: [null]}
known:
  - kind: accepts-invalid
    when: legacy and reduction not in ['none', 'mean', 'sum']
    reason: Beside a deprecated flag, `reduction` is not checked.
