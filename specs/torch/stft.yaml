signature: >-
  torch.stft(input, n_fft, hop_length=None, win_length=None, window=None, center=True, pad_mode='reflect',
  normalized=False, onesided=None, return_complex=None, align_to_window=None)
category: signal
summary: Take the Fourier transform of overlapping frames of a signal.
reference: torch.stft
description: |
  Frequency comes *before* time in the result. There is at most one batch axis, so channels must be folded into it. No
  `window` means a rectangular one. A real signal must state `return_complex`, although it has a default.

inputs:
  input: {shape: [..., L], rank: {max: 2}, description: A signal or a batch of them.}
  window: {shape: [width], dtype: any, description: Weights for each frame. It is centred within `n_fft` samples.}
outputs:
  out:
    shape: "[..., bins, frames] + ([2] if return_complex == False else [])"
    dtype: real(spectrum) if return_complex == False else spectrum
    memory: copy
arguments:
  n_fft: {type: int, min: 1, description: The length of a frame.}
  hop_length: {type: int, min: 1, description: The step between frames. `None` means a quarter of `n_fft`.}
  win_length: {type: int, min: 1, max: n_fft, description: The length of the window. `None` means `n_fft`.}
  center: {type: bool, description: Pad both ends by half a frame.}
  pad_mode: {type: str, description: How `center` pads.}
  normalized: {type: bool, description: Divide by the square root of `n_fft`.}
  onesided: {type: bool, description: Leave out the negative frequencies. `None` does so if all is real.}
  return_complex: {type: bool, description: "If false, real and imaginary parts lie along a last axis."}
  align_to_window: {type: bool, description: "Count frames by the window's length, and not by `n_fft`."}
let:
  hop: n_fft // 4 if hop_length is None else hop_length
  width: n_fft if win_length is None else win_length
  margin: n_fft // 2 if center else 0
  frames: 1 + (L + 2 * margin - (width if align_to_window else n_fft)) // hop
  is_complex: promote(input, window) in complex
  bins: n_fft if onesided == False or is_complex else n_fft // 2 + 1
  spectrum: promote(input, window, complex64)
constraints:
  - require: input.dtype in floating + complex and promote(input, window) in [float32, float64, *complex]
    code: E_DTYPE
    description: The signal holds fractions, and once windowed is in single or double precision.
  - {require: hop >= 1, description: The default hop needs a frame of at least 4 samples.}
  - {require: n_fft <= L + 2 * margin, description: One frame fits in the padded signal.}
  - require: not center or pad_mode in ['reflect', 'constant', 'replicate', 'circular']
    code: E_ARGUMENT
  - require: margin < L if pad_mode == 'reflect' else margin <= L or pad_mode != 'circular'
    description: Mirrored or wrapped padding has enough samples to draw on.
  - {require: is_complex or return_complex is not None, description: A real signal states `return_complex`.}
  - {require: not (is_complex and onesided), description: A complex signal has no redundant half.}
  - {require: align_to_window is None or not center, description: "`align_to_window` is for `center=False` only."}
sample:
  pad_mode: [reflect, constant, replicate, circular, zeros]
dtypes: [float32, float64, complex]
derivatives: 2
laws:
  - holds: >-
      out == torch.fft.fft(
      torch.nn.functional.pad(input.unsqueeze(0), [margin] * 2, pad_mode if center else 'constant')[0]
      .unfold(-1, n_fft, hop) * (1 if window is None else window),
      norm='ortho' if normalized else None)[..., :bins].mT
    when: return_complex and width == n_fft
known:
  - kind: rejects-valid
    when: align_to_window and (n_fft - width) % 2 == 1 and (L - width) % hop == 0
    reason: An odd gap between window and frame is padded one sample short, so the last frame runs off the end.

examples:
  - title: Speech frames, 10 ms apart at 16 kHz
    inputs: {x: [B, 160 * T + 320], w: [400]}
    program: stft(x, 400, hop_length=160, window=w, return_complex=True)
    output: [B, 201, T + 3]
  - title: A constant, and then the highest frequency
    description: There are `n_fft // 2 + 1` bins. The docstring's list of frequencies runs one further.
    code: |
      x = torch.tensor([1.0, 1.0, 1.0, 1.0, 1.0, -1.0, 1.0, -1.0])
      print(torch.stft(x, 4, 4, window=torch.ones(4), center=False, return_complex=True).abs().tolist())
    prints: "[[4.0, 0.0], [0.0, 0.0], [0.0, 4.0]]"
  - title: A short window needs win_length too
    description: The docstring's entry for `window` asks only that it be no longer than `n_fft`.
    code: torch.stft(torch.ones(32), 8, window=torch.ones(4), return_complex=True)
    raises: RuntimeError
