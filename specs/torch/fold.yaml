extends: _blocks.yaml
signature: torch.nn.functional.fold(input, output_size, kernel_size, dilation=1, padding=0, stride=1)
summary: Add columns of sliding blocks back into an image.
description: |
  Where blocks overlap, their values are **summed**, and pixels that no block covers are 0. So this undoes `unfold`
  only if the blocks cover each pixel exactly once. In general it is the transpose of `unfold`, and to average overlaps
  you divide by the same round trip on an image of ones.
reference: torch.nn.functional.fold

inputs:
  input: {shape: [..., K, L], rank: {max: 3}, empty: true, description: "`L` columns of one block each."}
outputs:
  out:
    shape: "[..., K / prod(kernel_size), *output_size]"
    memory: copy
    description: The image, or the batch of them.
arguments:
  output_size: {type: [int, ints], length: 2, min: 1, description: The height and width of the image.}
let:
  image: output_size
constraints:
  - {require: K > 0 and K % prod(kernel_size) == 0, description: "A column holds whole blocks, one for each channel."}
  - {require: L == prod(blocks), description: There is one column for each position of the block.}
dtypes: [bool, floating, complex]
laws:
  - holds: >-
      (out * out).sum() == (input * torch.nn.functional.unfold(out, kernel_size, dilation, padding, stride)).sum()
    description: It is the transpose of `unfold`.

examples:
  - title: Patches back into an image
    inputs: {x: [B, 48, H * W]}
    program: fold([4 * H, 4 * W], 4, stride=4)
    output: [B, 3, 4 * H, 4 * W]
  - title: Overlaps add up
    code: |
      columns = torch.nn.functional.unfold(torch.ones(1, 3, 3), 2)
      print(torch.nn.functional.fold(columns, (3, 3), 2).int().tolist())
    prints: "[[[1, 2, 1], [2, 4, 2], [1, 2, 1]]]"
