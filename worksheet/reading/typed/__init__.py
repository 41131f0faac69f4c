"""Numbers, lists and equations as people type them."""
