"""The frozen types that every other layer passes around."""
