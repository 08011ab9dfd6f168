# Every text here would do something in Markdown, HTML or Jinja, if it were not escaped.
signature: typed(x, mode='a|b')
category: <i>odd</i> "one" | *two*
summary: 'a | b *c* <script>alert(1)</script> {{ x }} &lt; `d` [e](f.md) \ __g__ :smile: ==h== $i$ (c)'
description: |
  Raw <script>alert(2)</script> and <img src=x onerror=alert(3)> stay text, as {{ y }} does; see `concat`.
  [One](javascript:alert(4)), [two](chunk.md#examples), ![three](https://example.org/a.png).

  The mean is $\frac{1}{n} \sum_i x_i$, and $\href{javascript:alert(5)}{z} \text{<script>alert(6)</script>}$.

  ```python
  first = 1

  second = "*"
  ```
reference: oddities.py:typed
inputs:
  x: {description: "Either a | b, or `chunk` of it."}
outputs:
  out: {shape: x.shape}
arguments:
  mode: {type: str, choices: ["a|b", "</script>'<b>"], enforced: false}
examples:
  - title: "# *Not* <b>bold</b> {: .x } #"
    code: |
      print("```\n\n</pre><script>alert(7)</script>\n\n\n\t- [ ] {{ z }}\n```")
