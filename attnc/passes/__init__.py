"""The passes, one to a file, and the pipelines that they make. Private."""
