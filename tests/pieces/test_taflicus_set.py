"""The bundled set, proved from its cut files. What to expect comes from pieces.yaml, read here with plain PyYAML."""

import re
from collections import Counter
from dataclasses import replace

import numpy as np
import pypdfium2
import pytest
import shapely
import svgelements
import yaml
from lxml import etree
from papercraft import (
    Box,
    Face,
    Part,
    cuts_through,
    folded,
    least_gap,
    mats,
    pdf_pages,
    pdf_rings,
    points,
    read_mat,
    slots,
    svg_paths,
    words,
)
from shapely import Polygon
from support import ROOT

pytestmark = pytest.mark.long

PIECES = yaml.safe_load((ROOT / "decks/taflicus/pieces.yaml").read_text("utf-8"))["pieces"]
PARTS = {
    (key, name): {"color": piece["color"], "count": piece.get("count", 1), **part}
    for key, piece in PIECES.items()
    for name, part in piece["parts"].items()
}
BOXES = [key for key, part in PARTS.items() if "profile" in part]
VEHICLES = ["jeep", "copter", "tank", "missile-launcher", "gravity-gun"]


def copies(part):
    return part["count"] * part.get("plies", 1) * (2 if part.get("pair") else 1)


def silhouette(part):
    if "outline" in part:
        half = points(part["outline"])
        return Polygon(half + [(-x, y) for x, y in half[::-1] if part.get("symmetric")])
    steps = svgelements.Path(part["path"])[1:]
    shape = Polygon([tuple(step.point(n / 40)) for step in steps for n in range(40)])
    height = shape.bounds[3] - shape.bounds[1]
    return shapely.transform(shape, lambda at: at * part.get("height", height) / height)


def signature(shape):
    """The same however it is turned, and whatever is cut out of it."""
    hull = shape.convex_hull
    return np.array([hull.area**0.5, hull.length, shapely.minimum_bounding_radius(hull)])


@pytest.fixture(scope="module")
def out(built_game):
    folder, said = built_game("taflicus")
    assert "no problems" in said
    return folder


@pytest.fixture(scope="module")
def cut(out):
    return {file.name.split("-")[0]: read_mat(file) for file in mats(out)}


@pytest.fixture(scope="module")
def pages(out):
    return [(page, words(page)) for page in pdf_pages(out / "assembly.pdf")]


def like(cut, *key):
    part = PARTS[key]
    wanted = signature(silhouette(part))
    return [p for p in cut[part["color"]] if not p.scores and np.allclose(signature(p.shape), wanted, rtol=0.008)]


def box_of(part):
    side = points(part["side"]) if "side" in part else None
    return Box(points(part["profile"]), part["width"], np.size(part.get("open", [])), side, is_all_glued=False)


@pytest.fixture(scope="module")
def nets(cut):
    """For each folded part, the nets that fold into it, each with its faces in space."""
    found = {}
    for key in BOXES:
        tried = ((net, *folded(net, box_of(PARTS[key]))) for net in cut[PARTS[key]["color"]] if net.scores)
        found[key] = [(net, faces) for net, faces, flaws in tried if not flaws]
    return found


def in_place(nets, key):
    """A part's faces where pieces.yaml puts them: folded from the cut file, or a flat outline."""
    part, at = PARTS[key], np.eye(4)
    at[:3, 3] = np.subtract(part.get("at", (0, 0, 0)), (0, part.get("width", 0) / 2, 0))
    if key in BOXES:
        return [replace(face, pose=at @ face.pose) for face in nets[key][0][1]]
    across, up = np.eye(3)[{"side": [0, 2], "front": [1, 2], "top": [0, 1]}[part.get("plane", "side")]]
    at[:3, :3] = np.column_stack([across, up, np.cross(across, up)])
    return [Face(silhouette(part), silhouette(part), at)]


def test_the_set_is_what_the_game_needs():
    counts = Counter()
    for key, piece in PIECES.items():
        counts["building" if key.startswith("building") else key] += piece.get("count", 1)
    assert counts == {
        **{"monster": 1, "jeep": 4, "copter": 4, "tank": 4, "building": 12, "tower": 4},
        **{"egg": 1, "crack": 10, "missile-launcher": 1, "gravity-gun": 1},
    }


@pytest.mark.parametrize("key", BOXES, ids=" ".join)
def test_each_net_folds_into_its_part_with_its_tabs_inside_faces_and_is_there_in_its_number(nets, key):
    assert len(nets[key]) == copies(PARTS[key])


def test_the_proof_fails_a_net_that_is_slightly_wrong(nets):
    box, (net, _) = box_of(PARTS["tank", "hull"]), nets["tank", "hull"][0]
    ring = np.array(net.shape.exterior.coords[:-1])
    creases = shapely.MultiLineString(net.scores)
    ring[max(range(len(ring)), key=lambda n: creases.distance(shapely.Point(ring[n])))] += 0.1
    assert folded(Part(Polygon(ring), net.scores), box)[1]
    assert folded(Part(net.shape, net.scores[:-1]), box)[1]
    assert folded(net, replace(box, stock=0.35))[1]


@pytest.mark.parametrize("piece", VEHICLES)
def test_a_vehicle_has_six_glue_joints_at_most_and_no_tab_under_4_mm(nets, pages, piece):
    parts = {key: part for key, part in PARTS.items() if key[0] == piece}
    tabs = [face.outline for key in parts if key in BOXES for face in nets[key][0][1] if face.kind == "tab"]
    assert min(shapely.minimum_clearance(tab.minimum_rotated_rectangle) for tab in tabs) > 3.99
    dabs = ("glue" in part or ("slot" in part and (piece, part["slot"]) in BOXES) for part in parts.values())
    others = (
        (part.get("plies", 1) - 1 + dab) * (1 + ("pair" in part))
        for part, dab in zip(parts.values(), dabs, strict=True)
    )
    joints = len(tabs) + sum(others)
    assert joints <= 6
    text = " ".join(text for _, text in pages)
    assert re.search(rf"{piece.replace('-', ' ').title()}: make .*?(\d+) glue joints", text)[1] == str(joints)


@pytest.mark.parametrize("key", [key for key, part in PARTS.items() if "lock" in part], ids=" ".join)
def test_a_tongue_passes_through_the_slits_of_the_folded_net_and_through_no_card(nets, key):
    tongues, host = in_place(nets, key), in_place(nets, (key[0], PARTS[key]["lock"]))
    assert sum(cuts_through(mine, face) for mine in tongues for face in host) < 0.01
    uncut = [replace(face, card=face.outline) for face in host]
    assert sum(cuts_through(mine, face) for mine in tongues for face in uncut) > 3


def test_each_flat_part_is_there_in_its_number_and_nothing_else_is(cut):
    found = {key: len(like(cut, *key)) for key in PARTS if key not in BOXES}
    wanted = {key: copies(PARTS[key]) for key in found}
    # The halves of the Egg have one outline.
    wanted["egg", "first half"] = wanted["egg", "second half"] = 4
    assert found == wanted
    assert sum(map(len, cut.values())) == sum(map(copies, PARTS.values()))


@pytest.mark.parametrize(
    ("first", "second", "reach"),
    [
        (("tower", "pylon"), ("tower", "brace"), 20 - 4),
        (("gravity-gun", "barrel"), ("gravity-gun", "large coil"), 18.5 - 9),
        (("gravity-gun", "barrel"), ("gravity-gun", "small coil"), 18.5 - 11),
    ],
)
def test_mating_slots_add_up_to_their_joint(cut, first, second, reach):
    """`reach` is from the mouth of one slot to the mouth of the other, with the parts where the YAML puts them."""
    for mine, theirs in zip(like(cut, *first), like(cut, *second), strict=True):
        ((width, depth),) = slots(theirs.shape)
        mates = slots(mine.shape)
        assert mates
        for mate in mates:
            assert (width, mate[0]) == pytest.approx((PARTS[first].get("plies", 1) * 0.25 + 0.15,) * 2, abs=0.002)
            assert depth + mate[1] == pytest.approx(reach, abs=0.05)


def test_each_half_of_the_egg_is_slotted_half_way(cut):
    found = [slot for half in like(cut, "egg", "first half") for slot in slots(half.shape)]
    # The shell curves away at the mouth of a slot.
    assert found == [pytest.approx((0.65, 21 / 2), abs=0.08)] * 4


def test_each_colour_takes_one_mat_with_its_parts_2_mm_apart(out, cut):
    assert len(mats(out)) == len(cut) == 4
    for parts in cut.values():
        shapes = [part.shape for part in parts]
        assert least_gap(shapes) >= 2
        assert shapely.box(0, 0, 292.1, 292.1).buffer(0.001).contains(shapely.GeometryCollection(shapes).envelope)


def test_every_svg_follows_the_recipe_for_design_space(out):
    files = list(out.glob("cut/*.svg"))
    assert len(files) == 7
    for file in files:
        root, paths = etree.parse(file).getroot(), svg_paths(file)
        inches = [float(re.fullmatch(r"([\d.]+)in", root.get(side))[1]) for side in ("width", "height")]
        assert set(root.attrib) == {"width", "height", "viewBox"}
        assert list(map(float, root.get("viewBox").split())) == pytest.approx(
            [0, 0, *np.multiply(inches, 72)], abs=0.01
        )
        drawn = np.vstack([ring for path in paths.values() for ring in path]) / 25.4
        assert [*drawn.min(axis=0), *drawn.max(axis=0)] == pytest.approx([0, 0, *inches], abs=0.001)
        named = re.search(r"-([\d.]+)x([\d.]+)in\.svg", file.name).groups()
        assert list(map(float, named)) == pytest.approx(inches, abs=0.0051)
        assert [path.get("id") for path in root] in (["cut"], ["cut", "score"])
        for path in root:
            assert etree.QName(path).localname == "path"
            assert {"fill", "stroke"} < set(path.attrib) <= {"id", "d", "fill", "fill-rule", "stroke", "stroke-width"}
            assert re.fullmatch(r"[MLCZ\d. ]+", path.get("d"))
        assert root[0].get("d").count("M") == root[0].get("d").count("Z")
        assert root[-1].get("stroke") != root[0].get("fill")


def test_no_fold_lies_along_a_cut_or_crosses_a_window(cut):
    for net in (part for parts in cut.values() for part in parts if part.scores):
        inside = net.shape.buffer(-0.01)
        assert all(score.difference(inside).length < 0.5 for score in net.scores)


def test_the_nets_in_the_pdf_are_the_size_of_those_in_the_svg(out, pages):
    for file in mats(out):
        color = file.name.split("-")[0]
        printed = [ring for page, text in pages if f"nets for {color} card" in text for ring in pdf_rings(page)]
        machine = [Polygon(ring) for ring in svg_paths(file)["cut"]]
        for measure in (shapely.length, shapely.minimum_bounding_radius):
            assert sorted(measure(printed)) == pytest.approx(sorted(measure(machine)), abs=0.05)


def test_the_instructions_cover_buying_cutting_and_every_piece(out, pages):
    text = " ".join(text for _, text in pages)
    for phrase in ("1 sheet of green", "Check the size", "Score", "Attach", "not yet been cut on a real machine"):
        assert phrase in text
    assert all(file.name in text for file in mats(out))
    for key, piece in PIECES.items():
        assert f"{piece.get('name', key.replace('-', ' ').title())}: make {piece.get('count', 1)}" in text


def test_the_guide_has_twelve_pages_and_an_arrow_in_every_step(out, pages):
    assert len(pages) <= 12
    steps = sum(
        ("profile" in p) + ("plies" in p) + any(j in p for j in ("glue", "slot", "lock")) for p in PARTS.values()
    )
    arrows = [ring for page, text in pages if ": make" in text for ring in pdf_rings(page) if is_arrow(ring)]
    assert len(arrows) == steps


def is_arrow(ring):
    lengths = np.linalg.norm(np.diff(ring.exterior.coords, axis=0), axis=1)
    return len(lengths) == 7 and np.allclose(lengths[[1, 4, 6]], (0.85, 0.85, 0.8), atol=0.01)


def test_the_printed_edition_has_the_same_nets(out):
    printed = [ring for page in pdf_pages(out / "skins.pdf")[1:] for ring in pdf_rings(page)]
    machine = [Polygon(part.shape.exterior) for file in mats(out) for part in read_mat(file)]
    printed, machine = (np.c_[shapely.area(rings) ** 0.5, shapely.length(rings)] for rings in (printed, machine))
    # A skin may draw round an outline itself, which gives one more.
    for net in machine:
        assert (np.abs(printed - net).max(axis=1) < 0.02).sum() >= (np.abs(machine - net).max(axis=1) < 0.02).sum()


def test_the_monster_is_the_tallest(pages):
    heights = [int(height) for _, text in pages for height in re.findall(r"(\d+) mm high", text)]
    assert re.findall(r"(\w+): make", " ".join(text for _, text in pages))[-1] == "Monster"
    assert heights[-1] > max(heights[:-1])


def test_the_pieces_come_easiest_first_and_a_buyer_is_told_of_no_command(out, pages):
    text = " ".join(text for _, text in pages)
    estimates = re.findall(r"(Easy|Moderate|Fiddly),\s+about\s+(\d+)\s+min(?:\s+each)?\.", text)
    efforts = [(["Easy", "Moderate", "Fiddly"].index(word), int(minutes)) for word, minutes in estimates]
    assert len(efforts) == len(PIECES) and efforts == sorted(efforts) and efforts[0][0] < efforts[-1][0]
    assert "--" not in text and "starts with box" in text and any(out.glob("cut/box-*"))


@pytest.mark.parametrize("kind", ["card, mat", "nets for"])
def test_every_part_has_a_code_from_the_legend_that_no_other_label_covers(out, pages, kind):
    maps = " ".join(text for _, text in pages if "card, mat" in text)
    legend = {code: int(count) for code, count in re.findall(r"\b(\d+[a-z]) [a-z ]+ ×(\d+)", maps)}
    assert sorted(legend.values()) == sorted(map(copies, PARTS.values()))
    document, codes = pypdfium2.PdfDocument(out / "assembly.pdf"), Counter()
    for number in (n for n, (_, text) in enumerate(pages) if kind in text):
        letters = document[number].get_textpage()
        text = letters.get_text_range()
        boxes = {n: shapely.box(*letters.get_charbox(n)) for n, letter in enumerate(text) if letter.strip()}
        tree, indices = shapely.STRtree(list(boxes.values())), np.array(list(boxes))
        for code in (found for found in re.finditer(r"(?<![\d.])\d+[a-z]\b", text) if found[0] in legend):
            codes[code[0]] += 1
            own = set(range(*code.span()))
            assert set(indices[tree.query([boxes[n] for n in own])[1]]) == own, code[0]
    assert codes == {code: count + (kind == "card, mat") for code, count in legend.items()}


def test_the_picture_on_the_cover_is_as_wide_as_a_printer_can_print(out):
    image = np.array(pypdfium2.PdfDocument(out / "assembly.pdf")[0].render(scale=25.4 / 72 * 2).to_pil().convert("L"))
    inked = np.flatnonzero((image < 240).any(axis=0)) / image.shape[1] * 210
    assert (inked[0], inked[-1]) == pytest.approx((6.35, 210 - 6.35), abs=2)
