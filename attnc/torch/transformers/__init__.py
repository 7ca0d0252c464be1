"""attnc as an attention implementation of transformers."""
