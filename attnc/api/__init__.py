"""What users call. Import it from `attnc` itself; the modules in here are private."""
