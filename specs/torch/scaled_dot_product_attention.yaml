signature: >-
  torch.nn.functional.scaled_dot_product_attention(query, key, value, attn_mask=None, dropout_p=0.0, is_causal=False,
  *, scale=None, enable_gqa=False)
category: attention
summary: Average the values for each query, weighted by how well it matches each key.
description: |
  The result is $\operatorname{softmax}(QK^T / \sqrt{E} + M)\,V$. Heads are just a batch axis, which has to come before
  the sequence axis.

  In a boolean mask `True` means *attend*. A floating mask is added to the scores, so one of ones and zeros hides
  nothing. A query that may attend to no key gives zeros, not NaN. `is_causal` lines the first query up with the first
  key, which is wrong for new queries against a longer cache of keys. Dropout is applied whenever `dropout_p` is
  positive: the function knows nothing of evaluation mode.
reference: torch.nn.functional.scaled_dot_product_attention

inputs:
  query: {shape: "[*q_batch, L, E]", description: L queries.}
  key: {shape: "[*k_batch, S, E]", description: S keys.}
  value: {shape: "[*v_batch, S, Ev]", description: One value for each key.}
  attn_mask:
    dtype: any
    differentiable: false
    description: Which keys each query may see, or what to add to its scores.
outputs:
  out:
    shape: "[*broadcast(score_batch, v_heads), L, Ev]"
    memory: copy
arguments:
  dropout_p: {type: float, min: 0, max: 1, description: The chance that a weight is set to 0.}
  is_causal: {type: bool, description: Query $i$ sees the keys up to $i$ only.}
  scale: {type: float, description: "What the scores are multiplied by, in place of $1 / \\sqrt{E}$."}
  enable_gqa: {type: bool, description: Let each head of keys and values serve several neighbouring heads of queries.}
let:
  k_heads: k_batch[:-1] + q_batch[-1:] if enable_gqa else k_batch
  v_heads: v_batch[:-1] + q_batch[-1:] if enable_gqa else v_batch
  score_batch: broadcast(q_batch, k_heads)
  scores: "[*score_batch, L, S]"
  mask_fits: >-
    attn_mask is None or (broadcastable(attn_mask.shape, scores) and broadcast(attn_mask.shape, scores) == scores)
constraints:
  - require: not enable_gqa or min(query.ndim, key.ndim, value.ndim) >= 3
    description: Grouped queries need an axis of heads.
  - require: not enable_gqa or (q_batch[-1] % k_batch[-1] == 0 and q_batch[-1] % v_batch[-1] == 0)
    description: The heads of the keys, and those of the values, divide the heads of the queries.
  - require: broadcastable(q_batch, k_heads) and broadcastable(score_batch, v_heads)
    description: The batch axes broadcast.
  - require: mask_fits
    description: The mask broadcasts to the scores, and does not enlarge them.
  - require: attn_mask is None or attn_mask.dtype in [bool, float32, compute]
    code: E_DTYPE
    description: The mask is boolean, float32, or of the queries' dtype.
  - require: attn_mask is None or not is_causal
    code: E_ARGUMENT
    description: A mask and `is_causal` exclude each other.
dtypes: [floating]
derivatives: 1
laws:
  - holds: >-
      out == (query @ key.mT * (E ** -0.5 if scale is None else scale) + (0 if attn_mask is None else attn_mask))
      .softmax(-1) @ value
    when: dropout_p == 0 and not is_causal and not enable_gqa and (attn_mask is None or attn_mask.dtype != bool)
    description: The formula.
  - holds: out == reference(query, key, value, torch.ones(L, S).tril().bool(), scale=scale, enable_gqa=enable_gqa)
    when: dropout_p == 0 and is_causal and attn_mask is None
    description: "`is_causal` is a lower triangle that starts in the top left corner."
  - holds: >-
      out == reference(query, key.repeat_interleave(q_batch[-1] // k_batch[-1], -3),
      value.repeat_interleave(q_batch[-1] // v_batch[-1], -3),
      None if attn_mask is None else torch.atleast_2d(attn_mask), 0.0, is_causal, scale=scale)
    # With such a scale the right side is itself the call that is listed under `known`.
    when: dropout_p == 0 and enable_gqa and not (is_causal and scale is not None and scale <= 0)
    description: Grouping repeats each head of keys and values in place.

variants:
  - title: Batch and heads, without dropout
    description: The usual layout. Where `Ev` equals `E` torch picks a fused kernel, whose checks are different.
    when: >-
      query.ndim == key.ndim == value.ndim == 4 and dropout_p == 0
      and query.shape[0] == key.shape[0] and key.shape[:2] == value.shape[:2]
      and (enable_gqa or query.shape[1] == key.shape[1])
    inputs:
      query: {shape: [B, Hq, L, E]}
      key: {shape: [B, H, S, E]}
      value:
        shape: [B, H, S, Ev]
        enforced: false
        description: One value for each key. The fused kernel does not check their number.
    let: {q_batch: [B, Hq], k_batch: [B, H], v_batch: [B, H], score_batch: [B, Hq], v_heads: [B, Hq], k_heads: null}
    constraints:
      - require: Hq % H == 0
        description: The heads of the keys divide those of the queries.
      - require: mask_fits
        description: The mask broadcasts to the scores, and does not enlarge them.
      - require: attn_mask is None or attn_mask.ndim >= 2
        description: In this layout alone, the mask needs both of its last axes.
      - require: attn_mask is None or attn_mask.dtype in [bool, float32, compute]
        code: E_DTYPE
        description: The mask is boolean, float32, or of the queries' dtype.
      - require: attn_mask is None or not is_causal
        code: E_ARGUMENT
        enforced: false
        description: A mask and `is_causal` exclude each other, although the fused kernel takes both.
known:
  - kind: accepts-invalid
    when: dropout_p < 0
    reason: A negative `dropout_p` is taken for 0, except by the fused kernel.
  - kind: law
    when: is_causal and scale is not None and scale <= 0 and query.ndim == 4 and E == Ev and dropout_p == 0
    reason: With `is_causal`, the fused kernel gives NaN for a `scale` that is not positive.

examples:
  - title: Cross-attention with a padding mask
    inputs:
      q: [B, 8, T, 64]
      k: [B, 8, S, 64]
      v: [B, 8, S, 32]
      keep: {shape: [B, 1, 1, S], dtype: bool}
    program: scaled_dot_product_attention(q, k, v, keep)
    output: [B, 8, T, 32]
  - title: Eight heads of queries share two of keys
    inputs: {q: [B, 8, T, 64], k: [B, 2, T, 64], v: [B, 2, T, 64]}
    program: scaled_dot_product_attention(q, k, v, is_causal=True, enable_gqa=True)
    output: [B, 8, T, 64]
  - title: One new query sees only the first key
    code: |
      q, k, v = torch.zeros(1, 1), torch.zeros(2, 1), torch.tensor([[10.0], [20]])
      print(scaled_dot_product_attention(q, k, v), scaled_dot_product_attention(q, k, v, is_causal=True))
    prints: tensor([[15.]]) tensor([[10.]])
  - title: A query with no key gives zero
    description: The equivalent code in torch's docstring gives NaN for the second row.
    code: |
      q, k, v = torch.zeros(2, 1), torch.zeros(2, 1), torch.tensor([[10.0], [20]])
      mask = torch.tensor([[False, True], [False, False]])
      print(scaled_dot_product_attention(q, k, v, mask).flatten())
    prints: tensor([20.,  0.])
  - title: A mask of keys alone
    description: It broadcasts to the scores, as torch's docstring asks, but is refused once there are four axes.
    code: |
      x, keep = torch.ones(2, 3, 4), torch.ones(3, dtype=torch.bool)
      scaled_dot_product_attention(x, x, x, keep)
      scaled_dot_product_attention(x[None], x[None], x[None], keep)
    raises: IndexError
  - title: Keys and values with different numbers of heads
    description: torch's docstring requires the two numbers to be equal.
    inputs: {q: [4, T, 8], k: [2, T, 8], v: [1, T, 8]}
    program: scaled_dot_product_attention(q, k, v, enable_gqa=True)
    output: [4, T, 8]
