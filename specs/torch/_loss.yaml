category: loss

outputs:
  out:
    shape: each if how == 'none' else []
    memory: copy
    description: One number, unless the reduction is `'none'`.
arguments:
  reduction: {choices: [none, mean, sum], description: How the single losses are combined.}
let:
  how: reduction
