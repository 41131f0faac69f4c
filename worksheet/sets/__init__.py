"""Whole sets: who sits which paper, the record, and writing the files safely."""
