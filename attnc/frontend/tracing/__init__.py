"""Turns Python score and mask functions into IR."""
