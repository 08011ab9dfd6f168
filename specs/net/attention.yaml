signature: attention(x, heads, *, causal=False, bias=True)
category: attention
summary: Let each token of a sequence draw on the others, through several heads.
description: |
  One linear map makes queries, keys and values from `x`. Each head takes its share $d = D / \text{heads}$ of their
  width, and computes $\operatorname{softmax}(Q K^\top / \sqrt{d}) \, V$. A second linear map mixes the heads.

  More heads add no parameters, as they divide one width among them. Without `causal` the layer knows nothing of
  order: reversing the tokens reverses the result, and changes nothing else.
reference: reference.py:Attention

inputs:
  x: {shape: [B, T, D], description: A batch of sequences.}
outputs:
  out: {shape: [B, T, D], memory: copy, description: The attended sequences.}
arguments:
  width: {type: int, value: D, description: Width of a token.}
  heads: {type: int, min: 1, description: How many heads attend side by side.}
  causal: {type: bool, description: Whether a token sees only itself and those before it.}
  bias: {type: bool, description: Whether the two linear maps have offsets.}
constraints:
  - {require: D % heads == 0, description: The heads share the width evenly.}
parameters:
  qkv.weight: {shape: [3 * D, D], description: "Makes queries, keys and values."}
  qkv.bias: {shape: [3 * D], when: bias}
  mix.weight: {shape: [D, D], description: Mixes the heads.}
  mix.bias: {shape: [D], when: bias}
derivatives: 2
laws:
  - holds: >-
      out == module.mix(torch.nn.functional.scaled_dot_product_attention(
      *[part.unflatten(2, (heads, -1)).transpose(1, 2) for part in module.qkv(x).chunk(3, 2)], is_causal=causal
      ).transpose(1, 2).flatten(2))
    description: Between the two linear maps it is torch's own attention.
  - holds: out.flip(1) == module(x.flip(1))
    when: not causal
    description: Reversing the tokens reverses the result.
  - holds: out[:, :-1] == module(x[:, :-1])
    when: causal and T > 1
    description: The last token has no effect on those before it.

examples:
  - title: A transformer block
    description: >-
      Attention has 4,224 parameters, the two linear layers 4,224 and 4,128, and each normalisation 64.
    inputs: {x: [B, T, 32]}
    program: |
      layer_norm()
      attended = attention(4, causal=True)
      middle = add(x, attended)
      layer_norm()
      linear(128)
      gelu()
      update = linear(32)
      add(middle, update)
    output: [B, T, 32]
    parameter_count: 12704
  - title: torch's own encoder layer has as many parameters
    code: |
      layer = torch.nn.TransformerEncoderLayer(32, 4, dim_feedforward=128)
      print(sum(p.numel() for p in layer.parameters()))
    prints: "12704"
  - title: Five heads do not divide a width of 32
    inputs: {x: [B, T, 32]}
    program: attention(5)
    raises: E_CONSTRAINT
