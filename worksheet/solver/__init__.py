"""From a dataset and a list of parts to questions with working, answers and marks."""
