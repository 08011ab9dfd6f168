extends: _running_norm.yaml
signature: >-
  torch.nn.functional.batch_norm(input, running_mean, running_var, weight=None, bias=None, training=False,
  momentum=0.1, eps=1e-5)
summary: Standardise each channel over the whole batch, and keep running statistics.
description: |
  Each channel becomes $\gamma \, (x - \mu) / \sqrt{\sigma^2 + \varepsilon} + \beta$. With `training=True`, $\mu$ and
  $\sigma^2$ are measured on this batch, and the call **overwrites** `running_mean` and `running_var`, even under
  `torch.no_grad()`. Otherwise, which is the default, it only reads them.

  Two variances are in play: the output uses the biased one, and `running_var` gets the unbiased one.
reference: torch.nn.functional.batch_norm

arguments:
  training: {type: bool, description: Measure this batch and update the running statistics.}
  eps: {min: 0}
let:
  measures: training
  others: "[0, *range(2, input.ndim)]"
constraints:
  - require: not training or N * prod(extents) > 1
    description: A variance takes more than one value for each channel.
  - require: not training or eps > 0
    code: E_ARGUMENT
    description: In training, `eps` may not be 0.
laws:
  - holds: out == reference(input, input.mean(others), input.var(others, correction=0), weight, bias, eps=eps)
    when: training
    description: Training uses the batch's own mean and biased variance.
known:
  - kind: accepts-invalid
    when: weight is not None and weight.ndim != 1
    reason: torch counts the elements of `weight`, and does not always look at its rank.
  - kind: accepts-invalid
    when: bias is not None and bias.ndim != 1
    reason: torch counts the elements of `bias`, and does not always look at its rank.
related:
  - operator: instance_norm
    call: {use_input_stats: training}
    example: {input: [4, 3], running_mean: [3], running_var: [3], training: true}
    expect: differ
    description: It measures each sample on its own, and so needs an axis after the channels.

examples:
  - title: After a convolution
    inputs: {x: [B, 3, H, W], w: [8, 3, 3, 3], mean: [8], var: [8]}
    program: |
      y = conv2d(x, w, padding=1)
      batch_norm(y, mean, var)
    output: [B, 8, H, W]
  - title: Training overwrites the statistics
    description: The output is divided by the root of the biased variance, 4. The running one moves towards 8.
    code: |
      mean, var = torch.zeros(1), torch.zeros(1)
      with torch.no_grad():
          out = batch_norm(torch.tensor([[8.0], [12]]), mean, var, training=True, momentum=0.25)
      print(out.flatten().round(decimals=3), mean, var)
    prints: tensor([-1.,  1.]) tensor([2.5000]) tensor([2.])
  - title: A batch of one cannot train
    code: batch_norm(torch.ones(1, 3), None, None, training=True)
    raises: ValueError
