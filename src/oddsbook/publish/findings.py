"""The questions that a page settles. The question box offers them."""

from markupsafe import escape

from oddsbook.core.table import Row


def _as_text(markup: str) -> str:
    """Without its tags and Markdown's bold. A name's own stars are still escaped at that point."""
    return escape(markup).replace("**", "").striptags()


class Findings:
    """Collects what the template of one page declares.

    Both `cue` and `also` are concepts of the vocabulary, between spaces. A question must have
    every one of the first, and may have any of the second. `at` follows the page's address.
    """

    def __init__(self, path: str) -> None:
        self._path = path
        self.found: list[Row] = []

    def lead(self, cue: str, also: str = "", at: str = "") -> str:
        """The page is the first link for such a question."""
        self.found.append({"cue": str(cue), "also": str(also), "page": f"{self._path}{at}"})
        return ""

    def finding(
        self, sentence: str, question: str, cue: str, also: str = "", at: str = "", figure: str = ""
    ) -> str:
        """The `sentence` answers such a question, under any `figure` in bold. It is given back."""
        if sentence.strip():
            self.lead(cue, also, at)
            texts = {"question": question, "answer": figure, "detail": sentence}
            self.found[-1]["answer"] = {name: _as_text(text) for name, text in texts.items()}
        return sentence
