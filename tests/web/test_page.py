"""A student's three jobs in Chromium, on each back end. The tests of one back end share its page."""

import json

import pytest
from playwright.sync_api import expect, sync_playwright

import clustutor
from clustutor.papers.solution_json import solution_json
from clustutor.problem.build import load_problem
from clustutor.problem.bundled import bundled_problems
from clustutor.problem.solution import Solution
from tests.output.programs import lacking
from tests.web.browser import OPTIONS, TOOLS, chromium_path, local_site, static_site

expect.set_options(timeout=30_000)
on_both = pytest.mark.parametrize(
    "site", ["local", pytest.param("static", marks=pytest.mark.static_site)], indirect=True, scope="module"
)


def on_static(test):
    return pytest.mark.static_site(
        pytest.mark.parametrize("site", ["static"], indirect=True, scope="module")(test)
    )


@pytest.fixture(scope="module")
def browser():
    if chromium_path() is None:
        lacking("Chromium")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium_path(), args=OPTIONS)


@pytest.fixture(scope="module")
def site(request, tmp_path_factory):
    if request.param == "static" and not (TOOLS / "pyodide").is_dir():
        lacking("Pyodide (.ci/browser-tools)")
    with {"local": local_site, "static": static_site}[request.param](tmp_path_factory.mktemp("site")) as site:
        yield site


@pytest.fixture(scope="module")
def shared_page(browser, site):
    """A script's error, a breach of the security policy or a request to elsewhere fails the tests."""
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page, faults = context.new_page(), []
        page.set_default_timeout(30_000)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        context.on("request", lambda each: site.address in each.url or faults.append(each.url))
        yield page
        assert not faults


@pytest.fixture
def page(shared_page, site):
    """With nothing kept from the test before, which may have run in another process."""
    shared_page.goto(f"{site.address}icon.svg")
    shared_page.evaluate("localStorage.clear(); sessionStorage.clear()")
    return shared_page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def saved(page, name):
    with page.expect_download() as download:
        button(page, name).click()
    return download.value.path()


def reply(page, line):
    page.get_by_label("Your answer").fill(line)
    page.keyboard.press("Enter")
    expect(page.get_by_label("Your answer")).to_have_value("")


@on_static
def test_the_question_shows_before_the_engine_and_a_failed_load_can_be_tried_again(page, site):
    site.missing.add("pyodide.asm.wasm")
    page.goto(f"{site.address}#problem=q2")
    expect(page.locator("#question-text")).to_contain_text("Complete link on a line")
    expect(page.locator("#failure")).to_contain_text("could not be loaded")
    site.missing.clear()
    button(page, "Try again").click()
    expect(page.get_by_role("progressbar")).to_be_visible()
    expect(button(page, "Show the first step")).to_be_visible()
    assert not any(name.endswith(".whl") for name in site.asked)


@on_both
def test_a_linked_or_pasted_question_is_solved_step_by_step(page, site):
    page.goto(f"{site.address}#problem=q2")
    answer = page.locator("#solution .ct-answers").last
    button(page, "Show the first step").press("Enter")
    expect(page.locator("#solution math").first).to_be_visible()
    expect(answer).to_be_hidden()
    button(page, "Show all").press("Enter")
    expect(answer).to_be_visible()
    expect(page.locator("#solution svg").last).to_be_visible()

    button(page, "Paste one").click()
    page.keyboard.insert_text("Use agglomerative clustering on the points 1, 2, 10, 13. Give the 2 clusters.")
    page.keyboard.press("Control+Enter")
    expect(page.locator("#doubt")).to_contain_text("linkage")
    page.get_by_label("Language").select_option("en+zh")
    expect(button(page, "single（单链接）")).to_be_visible()
    page.get_by_label("Language").select_option("en")
    button(page, "single").click()
    expect(page.locator("#question-read")).to_contain_text("linkage = single")
    button(page, "Show all").click()
    expect(answer).to_contain_text("{1, 2} {10, 13}")
    page.get_by_label("Language").select_option("en+zh")
    expect(page.locator("#solution")).to_contain_text("距离")
    expect(page.locator("#question-text")).to_contain_text("You are given")
    page.get_by_label("Language").select_option("en")


@on_both
def test_a_typed_answer_to_a_doubt_has_room_and_can_be_put_right(page, site):
    page.goto(f"{site.address}#lang=en&question=Run k-means with k=2 on the points 1, 2, 10, 11.")
    box = page.get_by_label("starting centres")
    box.fill("banana")
    assert box.bounding_box()["width"] > 150
    box.press("Enter")
    expect(page.locator("#question-error")).to_contain_text("banana")
    box.fill("1, 10")
    box.press("Enter")
    expect(page.locator("#question-read")).to_contain_text("init = 1, 10")


@on_both
def test_answers_are_read_back_kept_marked_and_saved(page, site):
    page.goto(f"{site.address}#lang=en&problem=q1&job=answer")
    page.get_by_label("centroids").fill("(2/2,1) (14,6)")
    box = page.locator(".box").last
    expect(box).to_contain_text("Read as (1, 1), (14, 6)")
    page.reload()
    expect(page.get_by_label("centroids")).to_have_value("(2/2,1) (14,6)")
    button(page, "Mark it").click()
    expect(box).to_contain_text("without dividing")

    page.get_by_text("Freely").click()
    page.get_by_label("Write your working").fill("So the clusters are {A, B} and {C, D}\nnew c2 = (14, 6)")
    first, second = page.locator("#lines > li").nth(0), page.locator("#lines > li").nth(1)
    expect(first).to_contain_text("{A, B} {C, D}")
    expect(page.locator("#this-line")).to_contain_text("cluster 2 in round 1: (14, 6)")
    expect(page.locator("#this-line")).to_be_in_viewport()
    page.keyboard.press("Control+Enter")
    expect(second).to_contain_text("without dividing")
    expect(first).to_contain_text("✓")
    assert clustutor.check("q1", saved(page, "Save as a sheet").read_text()).mistakes == ["forgot-to-divide"]


@on_both
def test_back_undoes_a_move_and_the_question_is_never_far(page, site):
    page.goto(f"{site.address}#lang=en&problem=q2&job=solve")
    page.get_by_role("combobox", name="Question").select_option("six-points")
    button(page, "My answer").click()
    page.get_by_text("In boxes").click()
    page.locator(".box textarea").nth(20).click()
    button(page, "Question").click()
    expect(page.get_by_role("dialog").get_by_role("table")).to_be_in_viewport()
    button(page, "Close").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.go_back()
    expect(button(page, "Show the first step")).to_be_visible()
    page.go_back()
    expect(page.locator("#question-text")).to_contain_text("Complete link on a line")


@pytest.mark.parametrize("site", ["local"], indirect=True, scope="module")
def test_an_idle_tab_does_not_undo_what_was_typed_in_another(page, site):
    address = f"{site.address}#lang=en&problem=q6&job=answer"
    page.goto(address)
    with page.context.new_page() as other:
        other.goto(address)
        other.get_by_label("single-link").fill("4")
    button(page, "Solution").click()
    with page.context.new_page() as later:
        later.goto(address)
        expect(later.get_by_label("single-link")).to_have_value("4")


@on_both
def test_a_lesson_outlives_a_reload_and_its_record_can_be_moved(page, site):
    page.goto(f"{site.address}#lang=en&problem=q1&job=practise")
    button(page, "Tutor me").click()
    reply(page, "0, 68")
    button(page, "hint").click()
    expect(page.get_by_role("log")).to_contain_text("Hint 1 of 3")
    page.reload()
    reply(page, "4, 40")
    button(page, "quit").click()
    expect(page.get_by_role("log")).to_contain_text("1 right first time, 1 right after a hint")
    button(page, "Done").click()
    page.get_by_role("combobox", name="Method").select_option("silhouette")
    button(page, "Start practising").click()
    reply(page, "show")

    button(page, "Progress").click()
    expect(page.locator("#report")).to_contain_text("2 problems, 3 steps")
    file = saved(page, "Save to a file")
    assert [each["method"] for each in json.loads(file.read_text())["problems"]] == ["kmeans", "silhouette"]
    page.locator("#record-file").set_input_files(file)
    expect(page.locator("#record-news")).to_contain_text("a record here already")
    if button(page, "Erase").is_visible():
        page.once("dialog", lambda dialog: dialog.accept())
        button(page, "Erase").click()
    else:
        site.engine.record.unlink()
        button(page, "Progress").click()
    expect(page.locator("#report")).to_contain_text("Nothing is recorded")
    page.locator("#record-file").set_input_files(file)
    expect(page.locator("#report")).to_contain_text("2 problems, 3 steps")


@on_both
def test_a_concept_question_is_answered_with_buttons_by_keyboard(page, site):
    page.goto(f"{site.address}#lang=en&problem=ex2&job=practise")
    page.evaluate("import('./shell.js').then(({ state }) => { state.talk = null })")
    button(page, "Practise").click()
    button(page, "Tutor me").press("Enter")
    button(page, "A").press("Enter")
    expect(page.get_by_role("log")).to_contain_text("1 right first time")
    expect(button(page, "Done")).to_be_focused()


@on_static
def test_each_screen_is_accessible_and_fits_a_phone(page, site):
    if not (TOOLS / "axe-core").is_dir():
        lacking("axe-core (.ci/browser-tools)")
    page.goto(f"{site.address}#lang=en&problem=q1&job=solve")
    page.evaluate((TOOLS / "axe-core" / "axe.min.js").read_text("utf-8"))
    screens = [("Solution", "Show all"), ("My answer", "Mark it"), ("Practise", "Tutor me"), ("Progress",)]
    for screen, scheme in zip(screens, ["light", "dark"] * 2, strict=True):
        page.emulate_media(color_scheme=scheme)
        page.evaluate("import('./shell.js').then(({ state }) => { state.talk = null })")
        for name in screen:
            button(page, name).click()
        expect(page.locator("body")).not_to_have_class("busy")
        found = page.evaluate("axe.run({ preload: false })")["violations"]
        assert [(each["id"], each["nodes"][0]["html"]) for each in found] == []
        assert page.evaluate("document.documentElement.scrollWidth") == 360


@on_static
def test_the_browser_solves_every_bundled_problem_as_the_command_does(page, site):
    page.goto(site.address)
    for name in bundled_problems():
        there = page.evaluate(
            "problem => import('./shell.js').then(({ ask }) => ask('json', { problem }))", name
        )
        here = solution_json(Solution(load_problem(name)), "en")
        assert there == {"file": here}, name
    assert not any(name.startswith("numpy") for name in site.asked)


@on_static
def test_numpy_is_fetched_for_a_large_eigenproblem(page, site):
    page.goto(site.address)
    points = [[x + 100 * (x >= 20)] for x in range(40)]
    question = f"method: spectral\npoints: {points}\nsigma: 2\nk: 2"
    there = page.evaluate(
        "question => import('./shell.js').then(({ ask }) => ask('json', { question }))", question
    )
    assert [len(each) for each in json.loads(there["file"])["parts"][0]["answers"]["clusters"]] == [20, 20]
    assert any(name.startswith("numpy") for name in site.asked)


@on_static
def test_heavily_tied_merges_are_decided_with_the_browsers_32_bit_numpy(page, site):
    """On a grid, single link may join any neighbours first. These 36 points are left in six columns."""
    page.goto(site.address)
    places = [(x, y) for y in range(6) for x in range(6)]
    question = f"method: agglomerative\nlinkage: single\nk: 6\nask: clusters\npoints: {places}"
    request = {"question": question, "working": f"clusters: {[x for x, _ in places]}"}
    marked = page.evaluate("request => import('./shell.js').then(({ ask }) => ask('mark', request))", request)
    assert marked["lines"][0]["beside"].count("✓") == 1, marked
    assert any(name.startswith("numpy") for name in site.asked)


@on_static
def test_a_runaway_is_stopped_and_the_page_goes_on(page, site):
    page.clock.install()
    page.goto(f"{site.address}?clock#problem=q4&job=solve")
    expect(button(page, "Show the first step")).to_be_visible()
    expect(page.locator("body")).not_to_have_class("busy")
    # The next request is lost, so the worker seems never to finish it.
    page.evaluate("() => { globalThis.post = Worker.prototype.postMessage }")
    page.evaluate("() => { Worker.prototype.postMessage = () => { Worker.prototype.postMessage = post } }")
    page.get_by_label("Only what to write").check()
    page.clock.fast_forward(31_000)
    expect(page.locator("#failure")).to_contain_text("took too long")
    button(page, "Try again").click()
    expect(button(page, "Show the first step")).to_be_visible()
