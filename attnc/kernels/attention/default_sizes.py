"""The tile sizes that attention starts from, as measured on long sequences.

`tile_sizes.py` and `gradient_sizes.py` narrow them where a variant needs more registers or a chip
has less shared memory. `attnc-bench --tune` searches around them for one shape.
"""

# Forward, as (queries, keys). On a GPU they go by the wider head dim, up to the given one.
CPU = (128, 64)
CPU_MASKED = (64, 64)  # Less lies beyond a diagonal. Not for 16 bits, where copies cost more.
CPU_AMX = (128, 128)  # Its tiles of sums go through memory after each step.
CPU_DECODE = (32, 128)
HOPPER = {
    64: (192, 128),  # Three warpgroups, since the exponentials take as long as the matmuls.
    96: (192, 96),
    128: (128, 128),
    192: (128, 96),
    256: (128, 64),  # More keys would leave no room to stage the result.
}
HOPPER_8_BITS = {  # For queries and keys of e4m3 or i8, by the bytes of a value.
    1: {128: (192, 128), 256: (128, 128)},
    2: {128: (128, 128), 256: (128, 80)},
}
# Wide heads, whose sums are split among the warps: the most of each head dim, and the sizes.
WIDE_DIMS, HOPPER_WIDE, COOPERATIVE_WIDE = (576, 512), (64, 64), (64, 32)
# For the shapes that they fit better: other sizes, and their speed in percent of those above.
HOPPER_SECOND = {64: ((128, 128), 80), 96: ((128, 96), 80), 128: ((192, 80), 93)}
COOPERATIVE = {  # By the bytes of an element.
    1: {64: (128, 32), 128: (128, 32), 256: (64, 64)},
    2: {64: (128, 32), 128: (128, 48), 256: (64, 64)},
    4: {64: (64, 64), 128: (64, 32)},
    8: {64: (64, 32)},
}
# Up to this value dim, `guesses_max` gains in the cooperative schedule and with three warpgroups.
UNROTATED_GUESSING_DIM = 64
# The most for a tangent on a GPU: cooperative or on Hopper, then up to a head dim of 64 or beyond.
TANGENT = (((64, 64), (64, 32)), ((128, 96), (128, 64)))
# Decoding on a GPU: the bytes of a tile of keys, and its most keys.
HOPPER_DECODE, COOPERATIVE_DECODE = (16384, 128), (8192, 64)
HOPPER_LIST_KEYS = 64  # For a list that no more than a warpgroup's rows share.
# The fewest keys of a page that are copied as one piece. Smaller pages are gathered row by row.
LEAST_PIECE = 64
CPU_DECODE_PIECE = 16  # There a piece costs little more than its rows' addresses.
# With `deterministic`, the keys of every kernel's tiles: on the CPU, in the cooperative schedule,
# and on Hopper up to a head dim of 128 and beyond.
CPU_FIXED_KEYS, COOPERATIVE_FIXED_KEYS, HOPPER_FIXED_KEYS = 64, 32, (128, 64)
# The columns of scores where each takes more registers, as with dropout or a dense mask: the first,
# or the second in a kernel that has fewer to spare.
COSTLY_SCORE_COLUMNS = (64, 32)
SHORT_ROWS = 64  # Tiles that must shrink keep this many rows until they have the fewest columns.

# Backward. A task has this many rows of the gradients that it owns, and steps by columns.
GRADIENT_ROWS = 128
CPU_GRADIENT_COLUMNS = 64
# In the cooperative schedule: the rows, and the columns by the bytes in a row of all the gradients.
COOPERATIVE_GRADIENT_ROWS, COOPERATIVE_GRADIENT_COLUMNS = 64, {256: 64, 512: 32}
# With lists of keys, the side of a tile: the least and the most on the CPU, and the most in the
# cooperative schedule.
CPU_LIST_SIDE, COOPERATIVE_LIST_SIDE = (16, 64), 32
# With transposed lists: the most keys of a task, and the most queries that a step gathers.
LISTED_KEY_ROWS, LISTED_QUERY_COLUMNS = 64, 48
# For a slice of a wide head's gradient on Hopper: the rows, the columns, and how much of the head
# dim is copied at once. The second is for the value's, which needs one tile of scores less.
HOPPER_SLICED = ((128, 64, 64), (128, 96, 128))
HOPPER_WIDE_GRADIENT_COLUMNS = 32  # Where two warpgroups sum all of a query's or a key's instead.
# The width of the runs in which a listed latent cache is taken. Two warpgroups split each, and
# have no registers for wider shares.
HOPPER_LATENT_RUN = 128
# For one kernel that sums all three gradients: the usual columns, and those for narrow heads.
SINGLE_PASS_COLUMNS = (64, 128)
COOPERATIVE_SPLIT = (64, 32)  # Its rows and columns, where two warps share each row of every tile.
# By the gradients that a kernel sums, and their width in all, up to the given one.
HOPPER_GRADIENT_COLUMNS = {
    ("value", "key"): {128: 128, 256: 80, 320: 48},
    ("query",): {64: 128, 128: 96, 256: 48},
    ("key",): {128: 64, 256: 48},
    ("value",): {128: 96, 256: 64},
    ("mask",): {0: 64},
    (): {0: 32},
}
