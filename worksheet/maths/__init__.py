"""Exact arithmetic: formulas, rounding and fits. It knows nothing of questions or pages."""
