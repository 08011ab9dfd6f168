extends: _avg_pool.yaml

arguments:
  divisor_override: {type: int, description: Divide each window's sum by this instead. 1 gives a sum pool.}
constraints:
  - require: divisor_override != 0
    code: E_ARGUMENT
    description: The divisor may be negative, but not 0.
laws:
  - holds: >-
      out == reference(input, kernel_size, stride, padding, ceil_mode)
      / reference(torch.ones_like(input), kernel_size, stride, padding, ceil_mode)
    when: not count_include_pad and divisor_override is None
    description: Without the padding, the divisor is the number of real elements in the window.
  - holds: out == reference(input, kernel_size, stride, padding) * math.prod(kernel_size) / divisor_override
    when: divisor_override is not None and not ceil_mode
    description: "`divisor_override` takes the place of the window's size, whatever `count_include_pad` says."
