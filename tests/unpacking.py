"""Takes exported files apart, as anyone who is given them could, with libraries that had no part in writing them."""

import base64
import io
import re
import zipfile
from dataclasses import dataclass, field

import numpy as np
import pikepdf
import pypdf
from PIL import Image

MARKER_COLOR = (255, 0, 255)
"""For what must not leave. No other part of a test's game is anywhere near it."""


@dataclass
class Contents:
    """Each part of some files, with a name that says where it was found."""

    blobs: list[tuple[str, bytes]] = field(default_factory=list)
    images: list[tuple[str, Image.Image]] = field(default_factory=list)

    def add(self, name, data):
        self.blobs += [(name, name.encode()), (name, data)]
        if data.startswith(b"PK\3\4"):
            with zipfile.ZipFile(io.BytesIO(data)) as archive:
                for member in archive.namelist():
                    self.add(f"{name}/{member}", archive.read(member))
        elif data.startswith(b"%PDF"):
            self._add_pdf(name, data)
        elif data.startswith((b"\x89PNG", b"\xff\xd8", b"RIFF", b"II*\0")):
            image = Image.open(io.BytesIO(data))
            self.images.append((name, image.convert("RGB")))
            self.blobs.append((name, repr(image.info).encode()))
        else:
            for link in re.findall(rb"data:image/[\w+]+;base64,([\w+/=]+)", data):
                self.add(f"{name}/data", base64.b64decode(link))

    def _add_pdf(self, name, data):
        # pypdf gives all text, wherever it lies and whatever clips it.
        words = "".join(page.extract_text() for page in pypdf.PdfReader(io.BytesIO(data)).pages)
        self.blobs.append((f"{name}/text", "".join(words.split()).encode()))
        with pikepdf.open(io.BytesIO(data)) as pdf:
            for thing in pdf.objects:
                where = f"{name}/object {thing.objgen[0]}"
                if isinstance(thing, pikepdf.Dictionary):
                    self.blobs.append((where, thing.to_json(dereference=True)))
                elif isinstance(thing, pikepdf.Stream) and thing.get("/Subtype") == "/Image":
                    self.images.append((where, _image_of(thing)))
                elif isinstance(thing, pikepdf.Stream):
                    self.blobs.append((where, thing.read_bytes()))

    def places_of_word(self, word):
        spellings = [word.lower().encode(encoding) for encoding in ("utf-8", "utf-16-be", "utf-16-le")]
        return sorted({name for name, data in self.blobs if any(each in data.lower() for each in spellings)})

    def places_of_marker_color(self):
        """In an image, even where that is transparent, or as the colour of a shape."""
        pictured = (name for name, image in self.images if marker_pixels(image))
        drawn = (name for name, data in self.blobs if re.search(rb"\b1 0 1 (rg|RG)\b", data))
        return sorted({*pictured, *drawn})


def _image_of(stream):
    if stream.Filter == "/DCTDecode":
        return Image.open(io.BytesIO(stream.read_raw_bytes()))
    mode = {"/DeviceRGB": "RGB", "/DeviceGray": "L", "/DeviceCMYK": "CMYK"}[str(stream.ColorSpace)]
    return Image.frombytes(mode, (int(stream.Width), int(stream.Height)), stream.read_bytes())


def marker_pixels(image):
    red, green, blue = np.moveaxis(np.asarray(image.convert("RGB")), 2, 0)
    return int(((red > 215) & (green < 50) & (blue > 215)).sum())


def unpacked(path):
    """A file, or all the files of a folder but the hidden ones, which are cardgen's own and stay on this machine."""
    contents = Contents()
    for file in [path] if path.is_file() else sorted(path.rglob("*")):
        name = file.relative_to(path.parent if path.is_file() else path)
        if file.is_file() and not any(part.startswith(".") for part in name.parts):
            contents.add(name.as_posix(), file.read_bytes())
    return contents
