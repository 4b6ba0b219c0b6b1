"""How a state is packed, and how large a group gets: what `frontier` writes and `paths` reads.

A state is one 64-bit word. Each live number has a slot in it, which holds the mines that the number
still needs. That is at most 7, because an 8 has already decided all of its cells.
"""

STATE_BITS = 64
SLOT_BITS = 3
SLOT_MASK = (1 << SLOT_BITS) - 1
SLOTS = STATE_BITS // SLOT_BITS
LARGEST_GROUP = 8  # cells: a group lies around one number
