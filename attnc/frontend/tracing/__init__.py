"""Runs Python score and mask functions on stand-ins, and records what they compute as tapes."""
