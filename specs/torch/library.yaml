opsheet: 1
title: torch
description: |
  This catalogue describes torch 2.13 on the CPU. Each reference is the public torch callable itself.

  Signatures are the real ones, with two omissions: `out=`, and the options of factories and modules that only say
  where and how a tensor is stored or drawn (`device`, `layout`, `requires_grad`, `pin_memory`, `memory_format` and
  `generator`).
