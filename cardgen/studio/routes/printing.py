"""Pages as they would be printed: for the choices in the print dialog, and of the rulebook as it is typed."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import PurePosixPath

from cardgen.base.assets import Content
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.picture_files import picture_size
from cardgen.base.progress import counted
from cardgen.build import Draft, open_draft
from cardgen.commands.printing import cut_target
from cardgen.export.output import Output
from cardgen.export.pdfs import look_for
from cardgen.export.targets import TARGETS
from cardgen.options import chosen
from cardgen.pages.page import Page
from cardgen.scene.digests import face_of
from cardgen.studio.instructions import in_printing_order, purpose_of
from cardgen.studio.live_game import LiveGame
from cardgen.studio.messages import Message
from cardgen.studio.pictures import Picture, Ready, Trimmed
from cardgen.studio.problems import FaultView, fault_view
from cardgen.studio.routes.saving import Typed, tried
from cardgen.studio.routes.work import all_given
from cardgen.studio.tasks import Choice, task_named

_MOST_FAULTS = 3
_PICTURE_TYPES = {".png": "image/png", ".svg": "image/svg+xml"}
_SHOWN_SIDE = 260
"""The longer side, in millimetres, at which a file for a cutter is shown."""


class PageView(Message):
    picture: str
    size: tuple[float, float]
    caption: str


class DocumentView(Message):
    name: str
    title: str
    pages: list[PageView]


class Preview(Message):
    documents: list[DocumentView]
    faults: list[FaultView]
    """The first few of the errors that would stop it being printed."""
    errors: int


def print_preview(game: LiveGame, task: str, choices: dict[str, Choice]) -> Preview:
    wanted = task_named(task)
    if wanted.group != "print":
        raise Problem("bad-option", f'"{wanted.label}" has no preview')
    # A browser can't show DXF, and the shapes are the same.
    options = chosen(wanted.command, all_given(game, wanted, choices) | _as_svg(wanted.key))
    target = TARGETS["build" if wanted.command == "build" else cut_target(options)]
    draft = game.session.draft(options, target.is_final)
    if draft is None:
        return _unreadable(game)
    target.check(draft)
    pictures: dict[str, Picture] = {}
    documents: list[DocumentView] = []
    with draft.report.catching(draft.game.origin):
        documents = list(_documents(draft, target.output(draft), pictures))
    game.session.pictures.offer("print", pictures)
    return _preview(documents, draft.report)


def _as_svg(task: str) -> dict[str, object]:
    return {"cut_format": "svg"} if task == "cut" else {}


def rulebook(game: LiveGame, pdf: str, changes: list[Typed]) -> Preview:
    """Or another document. If it can't be set it has no pages, and its last pictures stay on offer."""
    report = Report()
    with tried(game, changes).trying():
        draft = open_draft(game.path, game.session.options, report, game.session.cache)
        pictures: dict[str, Picture] = {}
        books = {"rules.pdf": draft.documents.rulebook, **draft.documents.others} if draft else {}
        pages = books.get(pdf, [])
        has_slip = any(found.severity == "error" and found.origin.file.endswith(".md") for found in report)
        if has_slip or not (draft and pages):
            return _preview([], report)
        document = _document(draft, pdf, pages, pictures)
    game.session.pictures.offer("rulebook", pictures)
    return _preview([document], report)


def _unreadable(game: LiveGame) -> Preview:
    findings = game.session.view.findings
    return Preview([], [problem.fault for problem in findings.problems[:_MOST_FAULTS]], findings.errors)


def _preview(documents: list[DocumentView], report: Report) -> Preview:
    errors = [found for found in report if found.severity == "error"]
    return Preview(documents, [fault_view(found) for found in errors[:_MOST_FAULTS]], len(errors))


def _documents(draft: Draft, output: Output, pictures: dict[str, Picture]) -> Iterator[DocumentView]:
    names = in_printing_order(output.document_names)
    for name in counted(names, len(names), "laying out"):
        pages = output.pages_of(name)
        if pages:
            yield _document(draft, name, pages, pictures)
    if not names:
        yield _files_for_a_cutter(dict(output.files), pictures)


def _document(draft: Draft, name: str, pages: Sequence[Page], pictures: dict[str, Picture]) -> DocumentView:
    look = look_for(draft.options)
    has_backs = any(page.side == "back" for page in pages)
    views = []
    for page in counted(pages, len(pages), "laying out"):
        face = face_of(page.size, page.scene(draft.renderer.fonts, look))
        pictures[face.digest] = Trimmed(face)
        views.append(PageView(face.digest, page.size, page.side if has_backs else ""))
    return DocumentView(name, purpose_of(name).title, views)


def _files_for_a_cutter(files: Mapping[str, bytes], pictures: dict[str, Picture]) -> DocumentView:
    views = []
    for name, data in files.items():
        path = PurePosixPath(name)
        content = Content.of(data)
        pictures[content.digest] = Ready(data, _PICTURE_TYPES[path.suffix])
        width, height = picture_size(content, name)[:2]
        scale = _SHOWN_SIDE / max(width, height)
        views.append(PageView(content.digest, (width * scale, height * scale), path.name))
    return DocumentView("cut", purpose_of(next(iter(files), "")).title, views)
