"""The loops over host vectors that `block-registers` writes for each op of a kernel."""
