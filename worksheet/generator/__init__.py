"""From a specification and a seed to a dataset that tells its story."""
