# Each entry makes one true spec under specs/ false by one edit, to the spec or to the `file` beside it.
# The finding must be of one of the `kinds`, on a line that holds `at`. `source` is a public report of such a mistake.

- {spec: torch/chunk, kinds: [shape], source: pytorch/pytorch#59983,
   why: "4 elements in 3 chunks give 2 pieces",
   old: "count: ceil(extent / size)", new: "count: chunks", at: "count:"}
- {spec: torch/max_pool1d, kinds: [shape, rejects-valid], source: pytorch/pytorch#57178,
   why: "a last window that would start in the padding is dropped: L=2, kernel 1, stride 2 gives 1",
   old: "L_out: windows - 1 if ceil_mode and (windows - 1) * step >= L + padding else windows", new: "L_out: windows"}
- {spec: torch/max_pool1d, kinds: [rejects-valid], source: pytorch/pytorch#103423,
   why: "padding above half the kernel raises",
   old: "require: 2 * padding <= kernel_size", new: "require: padding <= 2 * kernel_size"}
- {spec: torch/max_pool1d, kinds: [accepts-invalid], source: pytorch/pytorch#142301,
   why: "an unbatched input works",
   old: "rank: {max: 3}", new: "rank: {min: 3, max: 3}"}
- {spec: torch/unsqueeze, kinds: [rejects-valid], source: pytorch/pytorch#95215,
   why: "dim = rank + 1 raises",
   old: "max: input.ndim}", new: "max: input.ndim + 1}"}
- {spec: torch/unsqueeze, kinds: [accepts-invalid], source: pytorch/pytorch#9348,
   why: "dim = -rank - 1 works",
   old: "min: -input.ndim - 1", new: "min: -input.ndim", at: "dim:"}
- {spec: torch/stack, kinds: [accepts-invalid],
   why: "a negative dim works",
   old: "min: -tensors[0].ndim - 1", new: "min: 0"}
- {spec: torch/gather, kinds: [accepts-invalid], source: pytorch/pytorch#41532,
   why: "index may be smaller than input off the axis",
   old: "all(a <= b for", new: "all(a == b for"}
- {spec: torch/gather, kinds: [dtype],
   why: "an int32 index works",
   old: "dtype: [int32, int64]", new: "dtype: int64"}
- {spec: torch/silu, kinds: [dtype], source: tensorflow/tensorflow#6485,
   why: "a listed dtype has no kernel",
   old: "dtypes: [floating, complex]", new: "dtypes: [floating, complex, int32]"}
- {spec: torch/topk, kinds: [dtype],
   why: "the indices are int64",
   old: "dtype: int64", new: "dtype: int32"}
- {spec: torch/topk, kinds: [signature], source: pytorch/pytorch#8895,
   why: "the stated default is not the real one",
   old: "largest=True", new: "largest=False"}
- {spec: torch/unsqueeze, kinds: [signature], source: pytorch/pytorch#91003,
   why: "the real name is `input`, so a call by keyword fails",
   old: "input", new: "tensor"}
- {spec: torch/silu, kinds: [law], source: pytorch/pytorch#100177,
   why: "the printed formula is not the computed one",
   old: "torch.sigmoid(input)", new: "torch.sigmoid(1.702 * input)", at: "holds:"}
- {spec: torch/stack, kinds: [memory], source: pytorch/pytorch#30237,
   why: "the result is a copy",
   old: "memory: copy", new: "memory: view", at: "memory:"}
- {spec: torch/nonzero, kinds: [derivative],
   why: "no gradient flows through coordinates",
   old: "derivatives: 0", new: "derivatives: 1"}
- {spec: torch/conv1d, kinds: [shape, rejects-valid],
   why: "the formula forgets dilation",
   old: "span: dilation * (K - 1) + 1", new: "span: K"}
- {spec: torch/conv1d, kinds: [rejects-valid],
   why: "output channels must divide into the groups",
   old: "require: C_out % groups == 0", new: "require: C_out >= groups"}
- {spec: torch/silu, kinds: [unexercised],
   why: "a law that never applies is not verified",
   old: "torch.sigmoid(input)", new: "torch.sigmoid(input)\n    when: input.ndim < 0"}
- {spec: net/chunk, kinds: [rejects-valid],
   why: "the limit is 32, so the sweep must reach a bound far from its small numbers",
   old: "max: 32", new: "max: 33"}
- {spec: net/linear, kinds: [parameters],
   why: "the weight is stored output-first",
   old: "[out_features, D]", new: "[D, out_features]"}
- {spec: aclnn/aclnnSplitTensor, kinds: [shape, example],
   why: "the last block is shorter",
   old: "min(splitSections, self.shape[dim] - i * splitSections)", new: "splitSections"}
- {spec: net/concat, file: reference.py, kinds: [derivative],
   why: "right values, doubled gradient",
   old: "return torch.cat(x, axis)", new: "y = torch.cat(x, axis); return 2 * y - y.detach()"}
- {spec: net/concat, file: reference.py, kinds: [strides],
   why: "the kernel assumes contiguous memory",
   old: "torch.cat(x, axis)", new: "torch.cat([t.as_strided(t.shape, t.contiguous().stride()) for t in x], axis)"}
- {spec: net/chunk, file: reference.py, kinds: [crash],
   why: "the reference kills its process",
   old: "    return torch.split(", new: "    if chunks == 4: __import__('os')._exit(9)\n    return torch.split("}
- {spec: net/chunk, file: reference.py, kinds: [timeout], source: pytorch/pytorch#6759,
   why: "the reference hangs",
   old: "    return torch.split(", new: "    while chunks == 4: __import__('time').sleep(1)\n    return torch.split("}

- {spec: torch/topk, kinds: [example],
   why: "a table's dtype shows only when the program really runs",
   old: "dtype: int64", new: "dtype: int32"}
- {spec: net/concat, file: reference.py, kinds: [example],
   why: "the reference is right only for a batch of 1",
   old: "torch.cat(x, axis)", new: "torch.cat(x, axis)[:1]"}
- {spec: torch/unbind, kinds: [example], source: pytorch/pytorch#195779,
   why: "the printed values are wrong",
   old: "tensor([11, 21]), tensor([19, 18])", new: "tensor([11, 19]), tensor([21, 18])"}
- {spec: torch/unbind, kinds: [example],
   why: "another exception is raised",
   old: "raises: IndexError", new: "raises: ValueError"}
- {spec: net/chunk, kinds: [example],
   why: "the stated output is not the real one",
   old: "output: [B, 12]", new: "output: [2 * B, 6]"}
- {spec: net/chunk, kinds: [example],
   why: "the bias counts too",
   old: "parameter_count: 30", new: "parameter_count: 24"}
- {spec: net/concat, kinds: [example],
   why: "true only while M equals N, so symbols must be run with different values",
   old: "output: [B, M + N]", new: "output: [B, 2 * M]"}
- {spec: net/chunk, kinds: [example],
   why: "an example that should fail does not",
   old: "inputs: {x: [B, 9]}", new: "inputs: {x: [B, 10]}"}
- {spec: net/chunk, kinds: [invalid-spec],
   why: "a misspelt key is not ignored",
   old: "constraints:", new: "constraint:", at: "constraint:"}
- {spec: net/chunk, kinds: [invalid-spec],
   why: "a repeated key does not silently replace the first",
   old: "derivatives: 2", new: "derivatives: 2\nconstraints: []"}
- {spec: torch/chunk, kinds: [invalid-spec],
   why: "a rule uses a name that nothing defines",
   old: "size: ceil(extent / chunks)", new: "size: ceil(extent / pieces)", at: "pieces)"}
- {spec: torch/silu, kinds: [invalid-spec],
   why: "a rule is not arbitrary Python",
   old: "shape: input.shape", new: "shape: input.__class__"}
- {spec: aclnn/aclnnSplitTensor, kinds: [invalid-spec],
   why: "a described C parameter is not in the prototype",
   old: "      stream: {", new: "      queue: {"}
