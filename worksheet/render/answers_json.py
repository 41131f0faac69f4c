"""answers.json: each paper's solutions, for scripts."""

from pathlib import Path

from pydantic_core import to_json

from worksheet.model.paper import Record


def write(record: Record, folder: Path) -> None:
    versions = [
        {
            "label": paper.label,
            "questions": [{"id": each.id, "marks": each.marks, "solution": each.solution} for each in paper.questions],
        }
        for paper in record.papers
    ]
    (folder / "answers.json").write_bytes(to_json({"set": record.cover.id, "versions": versions}, indent=1))
