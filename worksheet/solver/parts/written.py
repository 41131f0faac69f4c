"""A part in the author's own words."""

from worksheet.errors import InputError
from worksheet.model.spec import PartSpec
from worksheet.solver.kinds import kind
from worksheet.solver.placeholders import filled
from worksheet.solver.script import Script


@kind(
    "text",
    0,
    "Written answer",
    "Answer in the context of the question.",
    keys={"ask": (), "answer": (), "marks": ()},
    models=(),
    needs_data=False,
)
def text(q: Script, part: PartSpec) -> None:
    if not (part.ask and part.answer):
        raise InputError("a written part needs both 'ask' and 'answer'. Add the one that is missing.")
    q.ask(filled(q, part.ask))
    q.comment(filled(q, part.answer, with_results=True), " ".join(["B1"] * part.marks))
    q.part.lines = max(2, 2 * part.marks)
    q.part.result = "written"
