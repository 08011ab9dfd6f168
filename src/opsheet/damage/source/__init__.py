"""Recover what a page lost by aligning it with a clean page, which may be of another release."""
