opsheet: 1
title: Fused kernels
description: |
  Custom operators registered with `torch.library`. Each page describes the kernel that ships: every check ran on it,
  and its values and gradients were compared with those of a plain reference, in each dtype.
