"""attnc-bench: times attnc beside the peers that are installed."""
