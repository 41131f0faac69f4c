"""Users' tables, rosters and typed numbers."""
