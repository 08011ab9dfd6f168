signature: torch.nn.functional.one_hot(input, num_classes=-1)
category: indexing
summary: Turn each class number into a vector with a single 1.
description: |
  The classes go on a new **last** axis, and the result is int64, so it usually needs a cast. By default the number of
  classes is the largest value plus one, which can change from one batch to the next; state it to fix the shape.

  torch's docstring calls the first parameter `tensor`, but the keyword that works is `input`.
reference: torch.nn.functional.one_hot

inputs:
  input:
    empty: true
    values: {min: 0, max: None if num_classes == -1 else num_classes - 1}
    description: Class numbers.
outputs:
  out:
    shape: "[*input.shape, between(1, inf) if num_classes == -1 else num_classes]"
    dtype: int64
    memory: copy
    description: Zeros, with a 1 at each element's class.
arguments:
  num_classes: {type: int, min: -1, description: "How many classes there are, or -1 to go by the largest value."}
constraints:
  - {require: num_classes != 0, description: There is at least one class.}
  - {require: num_classes != -1 or 0 not in input.shape, description: An empty tensor has no largest value.}
dtypes: [int64]
laws:
  - holds: out == (input[..., None] == torch.arange(out.shape[-1])).long()
  - holds: input.max() + 1 == out.shape[-1]
    when: num_classes == -1

examples:
  - title: A map of labels
    inputs: {labels: {shape: [B, H, W], dtype: int64}}
    program: one_hot(10)
    output: [B, H, W, 10]
  - title: The width follows the data unless it is stated
    code: |
      labels = torch.tensor([1, 0])
      print(torch.nn.functional.one_hot(input=labels).tolist())
      print(torch.nn.functional.one_hot(labels, 3).tolist())
    prints: |
      [[0, 1], [1, 0]]
      [[0, 1, 0], [1, 0, 0]]
  - title: The documented keyword is refused
    code: torch.nn.functional.one_hot(tensor=torch.tensor([1, 0]))
    raises: TypeError
