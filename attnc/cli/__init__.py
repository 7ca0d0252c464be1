"""attnc-opt, attnc-run and attnc-bench. Their flags are public; these modules are not."""
