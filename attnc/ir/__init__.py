"""Helpers to build, inspect and rewrite MLIR. They know none of attnc's ops."""
