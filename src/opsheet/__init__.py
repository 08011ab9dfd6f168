"""Operator documentation whose facts are confirmed by running torch."""
