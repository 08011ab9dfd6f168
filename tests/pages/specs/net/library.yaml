title: Net <b>layers</b> & {{ co }}
description: Built from `linear` and `concat`.
dtype_names: {float32: FLOAT, float64: DOUBLE}
