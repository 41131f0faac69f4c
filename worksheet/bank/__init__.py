"""Question files and courses: from TOML to checked specifications."""
