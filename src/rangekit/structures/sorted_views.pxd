# Compiled because `sorted_dict` needs it, and it needs `sorted_set`.
