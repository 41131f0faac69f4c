"""From rows of text to paired numbers."""
