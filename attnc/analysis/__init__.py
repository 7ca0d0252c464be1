"""Finds out what some IR computes, or whether it is safe, for the passes to act on."""
