"""Analyses the tapes of score and mask functions, and writes them as IR in cheap, safe types."""
