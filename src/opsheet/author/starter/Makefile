.PHONY: verify-examples docs serve

# Run the examples, and sweep every claim.
verify-examples:
	opsheet verify

docs:
	mkdocs build

serve:
	mkdocs serve
