"""The lesson and the revision checklist."""

from flask import Blueprint

from worksheet.api.learning import checklist, lesson
from worksheet.web.forms import Form
from worksheet.web.pages import course, page

pages = Blueprint("learn", __name__)


@pages.get("/lesson")
def read() -> str:
    return page("lesson", form=Form(), course=course(), stages=lesson(course()), checklist=checklist(course()))


@pages.get("/checklist")
def revise() -> str:
    return page("checklist", form=Form(), course=course(), checklist=checklist(course()))
