"""Recover names, types and prototypes from a C header or a spec."""
