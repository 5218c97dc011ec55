"""The words of a Li Chao tree's node. The first is its line's slope."""

INTERCEPT = 1
OCCUPIED = 2  # 1 once it has a line
CHILDREN = 3  # two places in the tree, or 0 for none
NODE = 5
