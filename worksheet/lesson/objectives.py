"""What a student should be able to do after the lesson."""

from dataclasses import dataclass

from worksheet.lesson.stage import Voice


@dataclass(frozen=True)
class Objective:
    topic: str
    """The topic whose questions practise it. A browser keeps the student's confidence under this name."""
    text: str


def objectives(voice: Voice) -> tuple[Objective, ...]:
    course = voice.course
    every = {
        "scatter-diagrams": "Explain what the least squares line makes as small as possible",
        "regression-line": "Find the regression line from a table or from summary statistics",
        "interpretation": f"Say what the {course.gradient_word} and the intercept mean in context",
        "estimates": "Use the line to make an estimate, and judge how far to trust it",
        "residuals": "Calculate residuals, and check them by their sum",
        "rss": f"Find the {course.rss_words}, and use it to compare models",
        "residual-plots": "Tell from a residual plot whether a line suits the data",
    }
    return tuple(Objective(topic, text) for topic, text in every.items() if voice.teaches(topic))
