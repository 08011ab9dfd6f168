signature: halve(x)
category: shape
summary: Keep the first half.
reference: oddities.py:halve
inputs:
  x: {shape: [N], enforced: false}
outputs:
  out: {shape: [N // 2]}
known:
  - {kind: shape, when: N == 3, reason: The kernel rounds up there.}
examples:
  - {title: Eight, inputs: {x: [8]}, program: halve()}
