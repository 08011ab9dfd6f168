extends: _class_loss.yaml
signature: >-
  torch.nn.functional.cross_entropy(input, target, weight=None, size_average=None, ignore_index=-100, reduce=None,
  reduction='mean', label_smoothing=0.0)
summary: Score logits against the right classes, or against probabilities of the classes.
description: |
  It is `log_softmax` and `nll_loss` in one, so the input is raw logits. The classes are the *second* axis: logits of
  `[B, T, V]` have to be transposed or flattened first. A target with the same shape as the input is read as
  probabilities, and nothing checks that they add up to 1.

  With class indices, the mean is divided by the weights of the targets that count. With probabilities it is divided by
  the number of samples, so a one-hot target gives another value than its index once there are weights.
reference: torch.nn.functional.cross_entropy

arguments:
  label_smoothing: {type: float, min: 0, max: 1, description: The share of a target that is spread evenly.}
constraints:
  - require: target.dtype == int64 or label_smoothing == 0 or weight is None or how != 'mean'
    code: E_DTYPE
    enforced: false
    description: Nor do they work in a weighted mean with smoothing. It raises, unless every target is ignored.
laws:
  - holds: >-
      out == torch.nn.functional.nll_loss(input.log_softmax(class_axis), target, weight,
      ignore_index=ignore_index, reduction=how)
    when: label_smoothing == 0
    description: It is `nll_loss` of `log_softmax`.
  - holds: >-
      out == reference(input, torch.eye(C).to(input)[target.view(each)].movedim(-1, class_axis), weight,
      reduction=how, label_smoothing=label_smoothing)
    when: ignore_index < 0 and (weight is None or how != 'mean')
    description: An index is a one-hot target, except in a weighted mean.
known:
  - kind: accepts-invalid
    when: label_smoothing < 0
    reason: A negative `label_smoothing` is taken for 0.

variants:
  - title: Class probabilities
    when: target.shape == input.shape
    inputs:
      input: {shape: [...]}
      target:
        shape: [...]
        dtype: [floating]
        values: {min: 0, max: 1}
        description: The probability of each class.
    outputs:
      out: {dtype: "promote(input, target)"}
    arguments:
      ignore_index: {max: -1, description: "Nothing can be ignored, so it has to stay negative."}
    constraints: []
    laws:
      - holds: >-
          out == -((target * (1 - label_smoothing) + label_smoothing / C) * input.log_softmax(class_axis))
          .movedim(class_axis, -1).mul(1 if weight is None else weight).sum(-1)
        when: how == 'none'
        description: The single losses.
      - holds: >-
          out == getattr(reference(input, target, weight, reduction='none', label_smoothing=label_smoothing), how)()
        when: how != 'none'
        description: Their sum or their plain mean.

examples:
  - title: One loss for each token
    inputs: {logits: [B, V, T], tokens: {shape: [B, T], dtype: int64}}
    program: cross_entropy(logits, tokens, reduction='none')
    output: [B, T]
  - title: The classes are not the last axis
    inputs: {logits: [2, 5, 100], tokens: {shape: [2, 5], dtype: int64}}
    program: cross_entropy(logits, tokens)
    raises: E_CONSTRAINT
  - title: An index and its one-hot row, with weights
    description: torch's docstring divides by the number of losses in both cases.
    code: |
      logits, weight = torch.zeros(1, 2), torch.tensor([10.0, 1])
      print(cross_entropy(logits, torch.tensor([0]), weight))
      print(cross_entropy(logits, torch.tensor([[1.0, 0]]), weight))
    prints: |
      tensor(0.6931)
      tensor(6.9315)
  - title: int32 targets are refused
    code: cross_entropy(torch.zeros(1, 2), torch.tensor([0], dtype=torch.int32))
    raises: RuntimeError
