"""What tensor code computes, as formulas in sizes and positions. Passes match on these."""
