"""Writes one large graph-level op as several plainer ones."""
