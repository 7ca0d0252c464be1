"""The public functions. Import them from `attnc` itself."""
