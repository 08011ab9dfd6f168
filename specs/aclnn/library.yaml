opsheet: 1
title: aclnn
description: |
  Operators of a vendor's C API for Atlas accelerators. Shapes and values are checked against a torch reference on the
  CPU. What concerns the vendor's hardware, such as the dtypes of each product, is declared and has not been run.
dtype_names:
  bool: BOOL
  uint8: UINT8
  int8: INT8
  int16: INT16
  int32: INT32
  int64: INT64
  float16: FLOAT16
  bfloat16: BFLOAT16
  float32: FLOAT
  float64: DOUBLE
  complex64: COMPLEX64
  complex128: COMPLEX128
