"""Work that would take minutes, or all the memory, is refused at once."""

import time

import pytest
from support import cardgen, diagnostics, faults, write_game


def test_a_face_with_too_many_pixels_for_a_press_is_told_a_dpi_that_will_do(tmp_path):
    game = write_game(tmp_path, "name: T\ndecks:\n  big: {size: 240x340mm, cards: [A]}")
    said = cardgen("export", "press", game, "--dpi", 1200, "--out", tmp_path / "o", status=1)
    assert "game.yaml:3: error[limit]" in said and "--dpi 540 or less" in said


@pytest.mark.parametrize(("places", "routes"), [(401, 0), (2, 401)])
def test_a_network_may_have_400_places_and_routes(tmp_path, places, routes):
    listed = ", ".join(f"P{n}: [{20 + n % 21 * 20}, {20 + n // 21 * 20}]" for n in range(places))
    network = f"{{places: {{{listed}}}, routes: [{', '.join(['P0 - P1'] * routes)}]}}"
    [found] = diagnostics(write_game(tmp_path, f"name: T\nboards: {{b: {{size: 450x450mm, network: {network}}}}}"))
    assert found["code"] == "limit" and f"400 {'routes' if routes else 'places'}" in found["message"]


def test_a_long_chain_of_quoted_fields_is_over_a_limit_and_no_circle(tmp_path):
    chain = ", ".join(f'f{n}: "{{=f{n + 1}}}"' for n in range(51))
    game = write_game(
        tmp_path, f'name: T\ndecks: {{d: {{show: [], cards: [{{name: A, text: "{{=f0}}", {chain}, f51: x}}]}}}}'
    )
    assert [code for code, _ in faults(game) if code != "blank-field"] == ["limit"]


def test_odds_that_would_take_too_long_are_refused_before_the_work_is_done(tmp_path):
    cards = ", ".join(f"{{name: C{n}, gold: {n * n + 0.5}, wood: {n * 37 % 101}, count: 3}}" for n in range(200))
    game, started = write_game(tmp_path, f"name: T\ndecks: {{d: {{cards: [{cards}]}}}}"), time.process_time()
    said = cardgen("stats", game, "--chance", "total gold 90000 and total wood 400", status=None)
    assert "steps in exact odds" in said and time.process_time() - started < 2
