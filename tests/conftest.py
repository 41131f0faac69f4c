import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def shared_data() -> Path:
    """The folder of reference data, which is other people's and is kept outside the project."""
    folder = os.environ.get("WORKSHEET_DATA")
    if not folder:
        pytest.skip("set WORKSHEET_DATA to the folder of reference data")
    return Path(folder)
