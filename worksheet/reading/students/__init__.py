"""From rows of text to a class list, or to its answers."""
