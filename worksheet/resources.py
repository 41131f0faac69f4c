"""Where the templates and the question bank are: inside the package once installed, and beside it in a checkout."""

from pathlib import Path

_PACKAGE = Path(__file__).parent
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent

TEMPLATES = _HOME / "templates"
QUESTION_BANK = _HOME / "question_bank"
