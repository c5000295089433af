"""Reads a PDF back with libraries that had no part in writing it. Lengths are millimetres from a page's top left."""

import io
import re
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import numpy as np
import pypdf
import pypdfium2 as pdfium

MM = 25.4 / 72
BLEED = 3.175


class Box(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float

    @property
    def size(self):
        return self.right - self.left, self.bottom - self.top

    @property
    def centre(self):
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def grown(self, by):
        return Box(self.left - by, self.top - by, self.right + by, self.bottom + by)

    def holds(self, other):
        return all(self[n] <= other[n] and other[n + 2] <= self[n + 2] for n in (0, 1))

    def overlaps(self, other):
        return all(self[n] < other[n + 2] and other[n] < self[n + 2] for n in (0, 1))


def around(boxes):
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return Box(min(lefts), min(tops), max(rights), max(bottoms))


class Face(NamedTuple):
    trim: Box
    clip: Box
    upside_down: bool
    form: int
    """The number of its object in the file."""


class Character(NamedTuple):
    text: str
    box: Box
    points: float
    font: str


def _matrix(a, b, c, d, e, f):
    return np.array([[a, c, e], [b, d, f], [0, 0, 1]], float)


def _bounds(matrix, points):
    return around((x, y, x, y) for x, y, _ in (map(float, matrix @ (*point, 1)) for point in points))


def _faces(contents, resources, matrix, clip):
    saved, path = [], []
    for operands, operator in contents.operations:
        if operator == b"q":
            saved.append((matrix, clip))
        elif operator == b"Q":
            matrix, clip = saved.pop()
        elif operator == b"cm":
            matrix = matrix @ _matrix(*operands)
        elif operator in (b"m", b"l", b"c"):
            path.append(tuple(map(float, operands[-2:])))
        elif operator == b"re":
            x, y, width, height = map(float, operands)
            path += [(x, y), (x + width, y + height)]
        elif operator == b"W":
            clip = _bounds(matrix, path)
        elif operator in (b"n", b"S", b"f", b"f*", b"B"):
            path = []
        elif operator == b"Do" and operands[0].startswith(("/Face", "/FormXob.Face")):
            form = resources["/XObject"].raw_get(operands[0])
            trim = Box(*map(float, form["/BBox"])).grown(-BLEED)
            yield Face(_bounds(matrix, (trim[:2], trim[2:])), clip, bool(matrix[1, 1] < 0), form.idnum)
        elif operator == b"Do" and operands[0].startswith(("/Shared", "/FormXob.Marks")):
            form = resources["/XObject"][operands[0]]
            yield from _faces(pypdf.generic.ContentStream(form, None), form["/Resources"], matrix, clip)


class Page:
    def __init__(self, objects, drawn):
        self._objects, self._drawn = objects, drawn
        self.size = tuple(side * MM for side in drawn.get_size())
        self.box = Box(0, 0, *self.size)

    @cached_property
    def faces(self):
        """Each card, token or board, which reaches BLEED past its trim."""
        contents, matrix = self._objects.get_contents(), _matrix(MM, 0, 0, -MM, 0, self.size[1])
        return list(_faces(contents, self._objects["/Resources"], matrix, self.box)) if contents is not None else []

    @cached_property
    def _text(self):
        return self._drawn.get_textpage()

    @cached_property
    def characters(self):
        """Without the spaces. Each box is tight round the ink."""
        found, name = [], (pdfium.raw.ctypes.c_char * 200)()
        for index in range(self._text.count_chars()):
            if not (text := chr(pdfium.raw.FPDFText_GetUnicode(self._text, index))).isspace():
                left, bottom, right, top = (side * MM for side in self._text.get_charbox(index))
                box = Box(left, self.size[1] - top, right, self.size[1] - bottom)
                pdfium.raw.FPDFText_GetFontInfo(self._text, index, name, len(name), None)
                points = pdfium.raw.FPDFText_GetFontSize(self._text, index)
                found.append(Character(text.replace("\x02", "-"), box, points, name.value.decode()))
        return found

    def text(self, within=None):
        """With single spaces for all gaps and line breaks."""
        left, top, right, bottom = within or self.box
        edges = left, self.size[1] - bottom, right, self.size[1] - top
        return " ".join(self._text.get_text_bounded(*(edge / MM for edge in edges)).replace("\x02", "-").split())

    def find(self, words):
        """The characters of each place where the words are, whatever the spaces between them."""
        everything = "".join(character.text for character in self.characters)
        matches = re.finditer(re.escape("".join(words.split())), everything)
        return [self.characters[match.start() : match.end()] for match in matches]

    def box_of(self, words):
        return around(character.box for character in self.find(words)[0])

    def picture(self, box=None, per_mm=4):
        """A Pillow image of `box`, or of the whole page."""
        whole = np.ceil(np.multiply(self._drawn.get_size(), per_mm * MM))
        left, top, right, bottom = np.round(np.multiply(box or self.box, [*(whole / self.size)] * 2))
        # pdfium rounds each margin up to whole pixels.
        crop = [max(0, side - 0.5) / (per_mm * MM) for side in (left, whole[1] - bottom, whole[0] - right, top)]
        return self._drawn.render(scale=per_mm * MM, crop=crop).to_pil().convert("RGB")

    def pixels(self, box, per_mm=4):
        """An array of the RGB values in `box`."""
        return np.asarray(self.picture(box, per_mm), np.int16)


class Pdf:
    def __init__(self, path):
        data = Path(path).read_bytes()
        self.reader, self._document = pypdf.PdfReader(io.BytesIO(data), strict=True), pdfium.PdfDocument(data)
        self.pages = [Page(*pair) for pair in zip(self.reader.pages, self._document, strict=True)]

    @property
    def faces(self):
        return [face for page in self.pages for face in page.faces]

    def text(self):
        return " ".join(page.text() for page in self.pages)

    def objects(self, kind, value):
        """Such as ("/Subtype", "/Image")."""
        everything = (self.reader.get_object(number) for number in range(1, self.reader.trailer["/Size"]))
        return [found for found in everything if isinstance(found, dict) and found.get(kind) == value]


def behind(point, page, flip="long"):
    """Where a pin through `point` comes out on the other side of the sheet."""
    (x, y), (width, height) = point, page.size
    return (width - x, y) if (width < height) == (flip == "long") else (x, height - y)


def face_at(page, point):
    """The face whose centre is within 0.1 mm, or None."""
    return next((face for face in page.faces if np.hypot(*np.subtract(face.trim.centre, point)) < 0.1), None)
