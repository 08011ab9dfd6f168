"""The callables that `benchmarks/draft.py` drafts, each with calls that its author would expect a spec to cover.

A list is a tensor's shape, a tuple is a list of numbers, and a dict gives a tensor's shape and dtype.
"""

F, KERNELS = "torch.nn.functional.", "draft_kernels.py:"


def ints(*shape):
    return {"shape": [*shape], "dtype": "int64"}


def bools(*shape):
    return {"shape": [*shape], "dtype": "bool"}


TORCH = {
    "torch.tanh": [([3, 1031],), ([2, 3, 5, 7, 11],)],
    "torch.mul": [([37, 1, 53], [41, 53]), ([301, 7], [301, 7])],
    "torch.where": [(bools(37, 53), [37, 53], [37, 53]), (bools(37, 1), [5, 37, 53], [53])],
    "torch.matmul": [([37, 131], [131, 53]), ([3, 5, 37, 19], [3, 5, 19, 101])],
    "torch.bmm": [([7, 37, 131], [7, 131, 53]), ([1, 1, 301], [1, 301, 2])],
    "torch.outer": [([1031], [37]), ([1], [5])],
    "torch.sum": [([37, 53, 5], (1,)), ([37, 53, 5], (0, -1), True)],
    "torch.argmax": [([37, 1031], 1), ([7, 53, 5], -2, True)],
    "torch.cumsum": [([37, 1031], 1), ([7, 53, 5], -3)],
    "torch.topk": [([37, 1031], 50), ([7, 53, 5], 19, 1)],
    "torch.transpose": [([37, 1031], 0, 1), ([7, 53, 5, 3], -1, 1)],
    "torch.unsqueeze": [([37, 1031], 2), ([7, 53, 5], -2)],
    "torch.flatten": [([7, 53, 5, 3], 1), ([7, 53, 5, 3], 1, 2)],
    "torch.permute": [([7, 53, 5], (2, 0, 1)), ([301, 2], (1, 0))],
    "torch.cat": [([[7, 53], [301, 53]],), ([[2, 5, 37], [2, 5, 1], [2, 5, 101]], -1)],
    "torch.chunk": [([7, 1031], 4, 1), ([50, 3], 11)],
    "torch.index_select": [([37, 53], 1, ints(301)), ([7, 53, 5], 0, ints(2))],
    "torch.narrow": [([37, 1031], 1, 100, 301), ([7, 53, 5], -2, 0, 53)],
    F + "linear": [([7, 37, 131], [53, 131], [53]), ([1, 301], [2, 301])],
    F + "conv2d": [([2, 3, 67, 101], [8, 3, 7, 5], None, 2, 3), ([1, 6, 37, 41], [4, 3, 3, 3], [4], 1, 0, 2, 2)],
    F + "avg_pool1d": [([2, 3, 1031], 7, 3), ([1, 5, 301], 5, 2, 2)],
    F + "pixel_shuffle": [([2, 75, 13, 37], 5), ([1, 12, 101, 3], 2)],
    F + "embedding": [(ints(7, 37), [1031, 53]), (ints(301), [5, 3])],
    F + "glu": [([37, 1030],), ([7, 54, 5], 1)],
    "torch.nn.Conv1d": [
        ([2, 3, 1031], {"in_channels": 3, "out_channels": 37, "kernel_size": 7, "stride": 3}),
        ([1, 6, 301], {"in_channels": 6, "out_channels": 4, "kernel_size": 5, "padding": 2, "dilation": 3}),
    ],
}
AUTHORS = {
    "swiglu": [([2, 37, 1030],), ([301, 6],)],
    "geglu": [([2, 37, 1030],), ([301, 6], True)],
    "gated_mlp": [([2, 37, 53], [131, 53], [131, 53], [53, 131]), ([301, 6], [5, 6], [5, 6], [7, 5])],
    "rms_norm": [([2, 37, 1031], [1031]), ([301, 6], [6], 1e-5)],
    "add_layer_norm": [([2, 37, 131], [2, 37, 131], [131], [131]), ([301, 6], [301, 6], [6])],
    "rotate_half": [([2, 3, 37, 130],), ([301, 6],)],
    "rope": [([2, 3, 37, 130], [37, 65], [37, 65]), ([2, 301, 3, 6], [301, 1, 3], [301, 1, 3])],
    "rope_table": [(1031, 130), (37, 7)],
    "split_heads": [([2, 37, 1030], 10), ([1, 301, 21], 7)],
    "merge_heads": [([2, 13, 37, 53],), ([1, 1, 301, 6],)],
    "repeat_kv": [([2, 13, 37, 53], 7), ([1, 1, 301, 6], 1)],
    "split_qkv": [([2, 37, 1170], 13), ([1, 301, 6], 1)],
    "window_partition": [([2, 56, 91, 5], 7), ([1, 26, 13, 37], 13)],
    "frames": [([2, 16001], 400, 160), ([1031], 37, 5)],
    "patchify": [([2, 3, 224, 98], 14), ([1, 5, 36, 52],)],
    "pad_to_multiple": [([2, 37, 1031], 64), ([301],)],
    "downsample": [([2, 3, 225, 98],), ([1, 5, 1, 37],)],
    "attention_scores": [([2, 3, 37, 53], [2, 3, 131, 53]), ([5, 301, 6], [5, 1, 6], 0.5)],
    "masked_attention": [
        ([2, 3, 37, 53], [2, 3, 131, 53], [2, 3, 131, 19]),
        ([1, 5, 101, 6], [1, 5, 101, 6], [1, 5, 101, 6], bools(101, 101)),
    ],
    "route": [([1031, 64], 6), ([2, 37, 13], 13)],
    "block_quantize": [([37, 1024], 128), ([2, 5, 91], 7)],
    "causal_conv": [([2, 37, 1031], [37, 4]), ([1, 5, 3], [5, 19])],
    "PatchEmbed": [
        ([2, 3, 224, 101], {"channels": 3, "width": 37, "patch": 14}),
        ([1, 5, 36, 54], {"channels": 5, "width": 131}),
    ],
    "FeedForward": [([2, 37, 53], {"dim": 53, "hidden": 131}), ([301, 6], {"dim": 6, "hidden": 5, "bias": True})],
    "token_log_probs": [([2, 37, 1031], ints(2, 37)), ([301, 6], ints(301))],
}
CALLABLES = TORCH | {KERNELS + name: calls for name, calls in AUTHORS.items()}
