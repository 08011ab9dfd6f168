# What sort and argsort share.
extends: _one_axis.yaml
category: sorting
arguments:
  descending: {type: bool, description: Put the largest first.}
dtypes: [bool, integer, floating]
