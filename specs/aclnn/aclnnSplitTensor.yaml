signature: aclnnSplitTensor(self, splitSections, dim, /)
category: splitting
summary: Cut an axis into blocks of one size, with a shorter last block if the size does not divide it.
description: |
  `self` is cut along `dim` into blocks of `splitSections` entries. Despite its name, that argument is the size of a
  block and not the number of blocks. If there is a remainder, it forms a last block that is smaller than the others.

  From C the operator takes two calls. `aclnnSplitTensorGetWorkspaceSize` comes first, and hands back the amount of
  workspace that is needed and an executor that holds the planned computation. `aclnnSplitTensor` then carries it out.
  The vendor states that its implementation is deterministic by default.

  The examples run on the torch reference. They illustrate the behaviour, and are not C programs for the device.
reference: torch.split

inputs:
  self:
    rank: {min: 1, max: 8}
    enforced: false
    layout: ND
    description: The tensor to cut. It need not be contiguous. The limit of 8 axes is the vendor's, and not torch's.
outputs:
  out:
    count: ceil(self.shape[dim] / splitSections)
    shape: replace(self.shape, dim, min(splitSections, self.shape[dim] - i * splitSections))
    layout: ND
    description: >-
      The list of blocks, in order. They all have one dtype, and as many axes as `self`. They need not be contiguous.
arguments:
  splitSections: {type: int, min: 1, description: "Size of every block but the last, which may be smaller. A UINT64."}
  dim:
    type: int
    min: -self.ndim
    max: self.ndim - 1
    description: The axis to cut; a negative one counts from the end. An INT64.
noncontiguous: true
deterministic: true
laws:
  - holds: torch.cat(out, dim) == self
    description: Joining the blocks restores the input.
related:
  - operator: torch/split
    call: {tensor: self, split_size_or_sections: splitSections}
    within: ours
    example: {self: [7], splitSections: 3, dim: 0}
    expect: agree
    description: >-
      Within this operator's domain the two agree. torch also takes a list of sizes and more than 8 axes. Since
      `torch.split` is the reference here, this confirms how the arguments map, and says nothing of the hardware.

platforms:
  - products: [Atlas inference products, Atlas training products]
    dtypes: [float16, float32, float64, integer, bool, complex]
  - products:
      - Atlas A2 training products/Atlas A2 inference products
      - Atlas A3 training products/Atlas A3 inference products
    dtypes: [all]

interfaces:
  - prototype: >-
      aclnnStatus aclnnSplitTensorGetWorkspaceSize(const aclTensor* self, uint64_t splitSections,
      int64_t dim, aclTensorList* out, uint64_t* workspaceSize, aclOpExecutor** executor)
    description: Call this first. It plans the work and says how much scratch memory it takes.
    parameters:
      workspaceSize: {direction: output, description: How much workspace the caller has to allocate on the device.}
      executor: {direction: output, description: "The executor, which holds the planned computation."}
    returns: A status code.
  - prototype: >-
      aclnnStatus aclnnSplitTensor(void* workspace, uint64_t workspaceSize,
      aclOpExecutor* executor, aclrtStream stream)
    description: Call this second. It runs the plan.
    parameters:
      workspace: {direction: input, description: Where the workspace starts in device memory.}
      workspaceSize: {direction: input, description: "Its size, as `aclnnSplitTensorGetWorkspaceSize` reported it."}
      executor: {direction: input, description: "The executor from the first call, with the planned computation."}
      stream: {direction: input, description: The stream to run on.}
    returns: A status code.

examples:
  - title: Seven into blocks of three
    inputs: {x: [B, 7]}
    program: a, b, c = aclnnSplitTensor(3, -1)
    output: [[B, 3], [B, 3], [B, 1]]
  - title: The remainder comes last
    code: print(aclnnSplitTensor(torch.arange(5), 2, 0))
    prints: (tensor([0, 1]), tensor([2, 3]), tensor([4]))
