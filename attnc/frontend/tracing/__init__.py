"""Turns Python score and mask functions into IR."""

from attnc.frontend.tracing import protocols

protocols.attach()
