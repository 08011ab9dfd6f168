.PHONY: verify verify-examples docs serve

# Run the examples, and sweep every claim.
verify:
	opsheet verify

# The examples alone: a few seconds.
verify-examples:
	opsheet verify --examples-only

docs:
	mkdocs build

serve:
	mkdocs serve
