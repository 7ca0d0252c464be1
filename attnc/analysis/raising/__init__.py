"""Recognises attention in tensor code, and writes it as one op."""
