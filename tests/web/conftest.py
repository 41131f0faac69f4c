from collections.abc import Iterator
from pathlib import Path

import pytest
from flask.testing import FlaskClient

import worksheet
from worksheet.model.paper import Record
from worksheet.web.app import create_app
from worksheet.web.builds import Builds


@pytest.fixture(autouse=True)
def _output_goes_to_a_scratch_folder(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)


@pytest.fixture
def builds() -> Iterator[Builds]:
    started = Builds()
    yield started
    started.close()


@pytest.fixture
def client(builds: Builds) -> FlaskClient:
    return create_app(builds).test_client()


@pytest.fixture(scope="session")
def record() -> Record:
    roster = [worksheet.Student("Amara <i>Okafor</i>"), worksheet.Student("Ben Hughes")]
    return worksheet.deal(worksheet.SetRequest(["compost", "taxi-fares"], roster=roster, seed="web"))
