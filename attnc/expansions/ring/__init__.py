"""The parts of `form-ring`: where shards lie, what a block computes, and the order of steps."""
