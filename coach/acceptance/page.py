"""Opens the page of `kata review --html` as a file, in a browser. `.ci/run` runs this.

It needs `chromium` on the PATH, the packages `playwright` and `pypdf`, and the path of `kata` in
KATA. With FIREFOX=firefox-esr it runs in Debian's Firefox, which playwright 1.58 can drive.
"""

import io
import itertools
import json
import os
import re
import shutil
import subprocess
import tempfile
import unicodedata
import unittest
from pathlib import Path

from playwright.sync_api import Browser, Locator, Playwright, expect, sync_playwright
from pypdf import PdfReader

KATA = Path(os.environ["KATA"]).resolve()
FIREFOX = os.environ.get("FIREFOX")
# It stands in a name, a note and a line of code, and has to stay text in each.
MARKUP = "<img src=x onerror=alert(1)>&amp;{script}"
LONG_LINE = "</pre></template></script>" + MARKUP + "x" * 500
NAME = f"pair-2 👩\u200d💻 {MARKUP}"
LONG_NAMES = [f"pair-{number}-Maximiliane-Oberhauser-and-Bartholomew" for number in range(1, 41)]
PROJECTOR, PHONE = (1920, 1080), (360, 740)
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]
OWN_TEST = """import unittest, practice
class Test(unittest.TestCase):
    def test_a_part(self): self.assertTrue(practice.PART)
"""


def kata(folder: Path, *arguments: str) -> str:
    ran = subprocess.run([KATA, *arguments], cwd=folder, check=False, capture_output=True)
    return ran.stdout.decode()


class Pair:
    """Works in a Python folder."""

    def __init__(self, folder: Path, name_of_kata: str) -> None:
        kata(folder.parent, "new", name_of_kata, folder.name, "--language", "python")
        self.folder = folder
        self.table = folder / f"samples/{name_of_kata}.csv"
        self.journal = folder / "journal.jsonl"
        self.head = (folder / "practice.py").read_text().split("    raise")[0]

    def run(self, line: str) -> None:
        kata(self.folder, *line.split())

    def add(self, rows: str) -> None:
        self.table.write_text(self.table.read_text() + rows + "\n")

    def answer(self, *expressions: str) -> None:
        for expression in expressions:
            (self.folder / "practice.py").write_text(f"{self.head}    return {expression}\n")
            self.run("status")

    def set_clock(self, times: list[int]) -> None:
        lines = [json.loads(line) for line in self.journal.read_text().splitlines()]
        for line, time in zip(lines, times, strict=True):
            line["entry"]["time"] = time
        self.journal.write_text("".join(json.dumps(line) + "\n" for line in lines))


def work_for_an_hour(pair: Pair) -> None:
    pair.add("2021,false")
    pair.answer("True")
    for _ in range(3):
        pair.run("hint")
    pair.answer("(", "False", "not True", "True")
    pair.run("check")
    pair.set_clock([0, 100, 105, 110, 120, 900, 1800, 2700, 3600])


def write_mixed_room(room: Path) -> None:
    work_for_an_hour(Pair(room / "pair-1", "leap"))

    pair = Pair(room / NAME, "leap")
    pair.add(f"2024,false,{MARKUP}")
    (pair.folder / "large.py").write_text("#" * 300_000)
    pair.answer(f"False  # {LONG_LINE}")
    pair.add("2o24,true")
    pair.run("status")

    pair = Pair(room / "pair-3", "roman")
    pair.add("2,II\n3,III\n5,V\n10,X\n8,IIX\n4,IIII")
    pair.answer("'I'", "''")
    pair.journal.write_text("torn\n" + pair.journal.read_text())

    pair = Pair(room / "pair-4", "roman")
    pair.run("twist additive")
    pair.add("8,IIX")
    (pair.folder / "test_practice.py").write_text(OWN_TEST)
    pair.run("status")
    pair.table.write_text("number,numeral\n1,I\n")
    pair.answer("''\nPART = False", "'' * 2\nPART = False", "''\nPART = True")

    Pair(room / "pair-5", "life").add(r"**\n*.,**\n*.")
    (room / "pair-6.csv").write_text("number,numeral\n4,IIII\n")


def write_copies(room: Path, journal: Path, count: int) -> None:
    for number in range(1, count + 1):
        shutil.copy(journal, room / f"pair-{number:02}.jsonl")


def write_long_names(room: Path, journal: Path, count: int) -> None:
    for name in LONG_NAMES[:count]:
        shutil.copy(journal, room / f"{name}.jsonl")


def write_busy_journal(path: Path, journal: Path) -> None:
    """The same work forty times over, with an entry every five seconds."""
    lines = [json.loads(line) for line in journal.read_text().splitlines() * 40]
    for number, line in enumerate(lines):
        line["entry"]["time"] = 5 * number
    path.write_text("".join(json.dumps(line) + "\n" for line in lines))


def write_awkward_room(room: Path) -> None:
    pair = Pair(room / "pair-1", "string-calculator")
    pair.add(r"1\n2,4")
    pair.answer(f"(\n{' ' * 12}0x{'0' * 200}\n    )")

    pair = Pair(room / "pair-2", "roman")
    (pair.folder / "helper.py").write_text("IN_A_CLOSED_FILE = 1\n")
    many_lines = "".join(f"\nLINE_{number} = 0" for number in range(100))
    pair.answer(f"'I' * 300{many_lines}")
    pair.journal.write_text("torn\n" + pair.journal.read_text())


def launch(playwright: Playwright) -> Browser:
    path = shutil.which(FIREFOX or "chromium")
    assert path, f"install {FIREFOX or 'chromium'}"
    if FIREFOX:
        return playwright.firefox.launch(channel="moz-firefox", executable_path=path)
    # Chromium does not start as root with its sandbox.
    is_root = os.geteuid() == 0
    return playwright.chromium.launch(
        executable_path=path, args=QUIET, chromium_sandbox=not is_root
    )


def box(locator: Locator) -> dict[str, float]:
    sides: dict[str, float] = locator.evaluate("it => it.getBoundingClientRect().toJSON()")
    return sides


def boxes(locator: Locator) -> list[dict[str, float]]:
    script = "all => all.map(it => it.getBoundingClientRect().toJSON())"
    sides: list[dict[str, float]] = locator.evaluate_all(script)
    return sides


def without_spaces(text: str) -> str:
    """A PDF has its own line breaks, and joins letters such as `fi` into one."""
    return "".join(unicodedata.normalize("NFKC", text).split())


class PageTest(unittest.TestCase):
    top: Path
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        cls.top = top = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        rooms = ["mixed", "twelve", "thirty", "six", "eight", "forty", "busy", "awkward"]
        for room in rooms:
            (top / room).mkdir()
        write_mixed_room(top / "mixed")
        tennis = Pair(top / "tennis", "tennis")
        tennis.run("status")
        write_copies(top / "twelve", tennis.journal, 12)
        write_copies(top / "thirty", top / "mixed/pair-1/journal.jsonl", 30)
        write_copies(top / "six", tennis.journal, 6)
        write_long_names(top / "eight", tennis.journal, 8)
        write_long_names(top / "forty", tennis.journal, 40)
        write_copies(top / "busy", top / "mixed/pair-1/journal.jsonl", 2)
        write_busy_journal(top / "busy/pair-01.jsonl", top / "mixed/pair-1/journal.jsonl")
        write_awkward_room(top / "awkward")
        for room in rooms:
            kata(top, "review", room, "--html", f"{room}.html")
        cls.browser = cls.enterClassContext(launch(cls.enterClassContext(sync_playwright())))

    def setUp(self) -> None:
        self.page = self.enterContext(self.browser.new_page())
        self.viewer = self.page.get_by_role("dialog")
        self.requests: list[str] = []
        self.complaints: list[str] = []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("console", lambda message: self.complaints.append(message.text))
        self.page.on("pageerror", lambda error: self.complaints.append(error.message))

    def tearDown(self) -> None:
        fetched = [url for url in self.requests if not re.fullmatch(r"file:.*\.html", url)]
        self.assertEqual((fetched, self.complaints), ([], []))

    def load(self, room: str = "mixed", size: tuple[int, int] = PROJECTOR) -> None:
        self.page.set_viewport_size({"width": size[0], "height": size[1]})
        self.page.goto((self.top / f"{room}.html").as_uri())

    def pair(self, name: str) -> Locator:
        return self.page.locator(".pair", has_text=name)

    def open_step(self, name: str, number: int, room: str = "mixed") -> None:
        self.load(room)
        self.pair(name).get_by_title(f"Step {number},").press("Enter")

    def sheets(self) -> list[str]:
        """The text on each sheet of A4 paper, without its spaces."""
        # Firefox takes playwright's inches for centimetres.
        unit = "in" if FIREFOX else "cm"
        printed = self.page.pdf(width=f"21{unit}", height=f"29.7{unit}", landscape=True)
        pdf = PdfReader(io.BytesIO(printed))
        return [without_spaces(sheet.extract_text()) for sheet in pdf.pages]

    def assert_printed(self, *texts: str) -> None:
        printed = "".join(self.sheets())
        self.assertEqual([text for text in texts if without_spaces(text) not in printed], [])

    def assumptions(self, room: str) -> list[str]:
        mistakes = json.loads(kata(self.top, "review", room, "--json"))["mistakes"]
        return [without_spaces(it["mistake"]) for it in mistakes]

    def test_a_light_opens_its_step_and_the_keys_walk_on(self) -> None:
        self.load()
        self.pair("pair-1").get_by_title("Step 1, red").click()
        expect(self.viewer).to_contain_text("pair-1: step 1 of 5")
        expect(self.viewer).to_contain_text("2021,false is red with the answer true")
        for key in ["End", "ArrowRight", "ArrowLeft", "ArrowLeft"]:
            self.page.keyboard.press(key)
        expect(self.viewer).to_contain_text("pair-1: step 3 of 5")
        expect(self.viewer.locator("del")).to_have_text("return (")
        expect(self.viewer.locator("ins")).to_have_text("return False")
        self.page.keyboard.press("Escape")
        expect(self.pair("pair-1").get_by_title("Step 3, green")).to_be_focused()
        self.page.keyboard.press("ArrowLeft")
        expect(self.viewer).to_contain_text("amber: the tests could not run")

    def test_names_notes_and_code_stay_text_and_whole(self) -> None:
        self.open_step("pair-2", 1)
        for text in [f"{NAME}: step 1", f"2024,false,{MARKUP}", LONG_LINE, "too large to keep"]:
            expect(self.viewer).to_contain_text(text)
        expect(self.page.locator("img")).to_have_count(0)

    def test_a_wrong_row_and_a_typo_are_called_that(self) -> None:
        self.open_step("pair-2", 1)
        expect(self.viewer.locator("h3")).to_contain_text("red: a row is wrong")
        self.page.keyboard.press("ArrowRight")
        expect(self.viewer.locator("h3")).to_contain_text("amber: the table could not be read")
        expect(self.viewer.locator("del")).to_have_count(0)

    def test_the_broken_row_comes_first(self) -> None:
        self.open_step("pair-3", 2)
        expect(self.viewer.locator("li").first).to_contain_text("1,I passed before")

    def test_an_own_test_goes_from_red_to_green_under_a_red_row(self) -> None:
        self.open_step("pair-4", 3)
        expect(self.viewer).to_contain_text(re.compile("own fails.*test_a_part fails.*1,I is red"))
        self.page.keyboard.press("ArrowRight")
        expect(self.viewer).to_contain_text(re.compile("test_a_part no longer fails.*1,I is red"))
        expect(self.pair("pair-4").locator(".red[data-own=green]")).to_have_count(1)

    def test_a_regression_and_a_refactoring_show_without_a_click(self) -> None:
        self.load("thirty")
        lights = self.pair("pair-01").get_by_role("button")
        shapes = lights.evaluate_all(
            "all => all.map(it => getComputedStyle(it, ':before').clipPath)"
        )
        self.assertEqual((shapes[:3], len(set(shapes[2:]))), (["none"] * 3, 3))

    def test_marks_stand_where_they_happened(self) -> None:
        for size in [PROJECTOR, PHONE]:
            self.load(size=size)
            pair = self.pair("pair-1")
            expect(pair.locator(".flag")).to_have_text(["H3", "C✗"])
            start, amber = (box(pair.get_by_title(f"Step {it},"))["left"] for it in [1, 2])
            poles = [pole["left"] for pole in boxes(pair.locator(".marks b"))]
            for left, seconds in zip(poles, [100, 105, 110, 3600], strict=True):
                self.assertAlmostEqual(left, start + (amber - start) * seconds / 120, delta=1)
            hints, check = boxes(pair.locator(".flag"))
            self.assertAlmostEqual(hints["left"], poles[0], delta=1)
            self.assertTrue(check["left"] <= poles[-1] < check["right"])

    def test_a_mark_after_the_last_light_can_be_reached(self) -> None:
        self.load()
        self.pair("pair-1").locator(".flag").last.click()
        expect(self.viewer).to_contain_text(
            re.compile("step 5 of 5.*said wrong at 60 min", re.DOTALL)
        )
        expect(self.viewer).not_to_contain_text("a hint")

    def test_a_row_says_why_it_is_blank_or_has_gaps(self) -> None:
        self.load()
        self.page.get_by_label("Strips only").check()
        reasons = {"pair-3": "with gaps", "pair-5": "still the stub", "pair-6": "a table alone"}
        for name, reason in reasons.items():
            expect(self.pair(name).get_by_text(reason)).to_be_visible()
        expect(self.page.locator(".kata > h3")).to_have_text(["leap", "roman", "life"])

    def test_wrong_rows_stand_under_their_belief_and_their_rules(self) -> None:
        self.load()
        cards = self.page.locator("#slips article")
        expect(cards.filter(has_text="As if 4 is IIII")).to_contain_text("pair-3, pair-6.csv")
        rows = self.page.locator("#slips .unexplained .question", has_text="8,IIX")
        expect(rows).to_contain_text(["8,IIXunder the additive rulespair-4", "8,IIXpair-3"])
        grid = cards.filter(has_text="life").locator("code").first
        self.assertEqual(grid.inner_text(), "**\n*.")

    def test_answers_and_the_solution_wait_until_they_are_asked_for(self) -> None:
        self.load()
        for section in ["#mistakes", "#slips"]:
            answer = self.page.locator(f"{section} .answer").first
            expect(answer.locator("p")).to_be_hidden()
            answer.get_by_text("Answer", exact=True).press("Enter")
            expect(answer.locator("p")).to_be_visible()
        code = self.page.locator("#code")
        expect(code).not_to_contain_text("pub fn")
        code.get_by_role("combobox").last.select_option(
            "The solution of leap in Rust, standard rules"
        )
        expect(code.locator("pre")).to_contain_text(["def is_leap", "pub fn is_leap"])

    def test_after_back_each_name_is_over_its_own_code(self) -> None:
        self.load()
        side = self.page.locator(".sides > div").first
        side.get_by_role("combobox").select_option("pair-3")
        # With this, a browser loads the page anew, and does not keep it as it was.
        self.page.evaluate("addEventListener('unload', () => {})")
        self.load("twelve")
        self.page.go_back()
        # Firefox starts again with the first pair.
        name, code = ("pair-1", "def is_leap") if FIREFOX else ("pair-3", "def numeral")
        expect(side.get_by_role("combobox")).to_have_value(name)
        expect(side).to_contain_text(code)

    def test_thirty_pairs_fit_on_a_projector(self) -> None:
        self.load("thirty")
        self.assertLessEqual(box(self.pair("pair-30"))["bottom"], PROJECTOR[1])

    def test_a_phone_keeps_the_axis_in_sight_and_needs_no_more_width(self) -> None:
        self.load("thirty", PHONE)
        self.pair("pair-30").scroll_into_view_if_needed()
        expect(self.page.locator(".axis")).to_be_in_viewport()
        self.load("mixed", PHONE)
        self.assertLessEqual(self.page.evaluate("document.documentElement.scrollWidth"), PHONE[0])

    def test_paper_has_the_whole_grid(self) -> None:
        self.load("twelve")
        text = "".join(page.extract_text() for page in PdfReader(io.BytesIO(self.page.pdf())).pages)
        grid = text[text.index("It assumes that") :]
        mistakes = json.loads(kata(self.top, "review", "twelve", "--json"))["mistakes"]
        self.assertEqual(len(set(re.findall(r"pair-\d\d", grid))), 12)
        self.assertEqual((grid.count(",?"), grid.count("✗")), (len(mistakes), 12 * len(mistakes)))

    def test_each_sheet_of_the_grid_has_every_long_name(self) -> None:
        self.load("eight")
        assumptions = self.assumptions("eight")
        self.assert_printed(*assumptions)
        sheets = [sheet for sheet in self.sheets() if any(it in sheet for it in assumptions)]
        self.assertGreater(len(sheets), 1)
        for sheet in sheets:
            self.assertEqual([name for name in LONG_NAMES[:8] if name not in sheet], [])

    def test_paper_has_every_mistake_of_forty_pairs_under_their_names(self) -> None:
        self.load("forty")
        sheets = self.sheets()
        for assumption in self.assumptions("forty"):
            text = "".join(sheet for sheet in sheets if assumption in sheet)
            self.assertEqual([name for name in LONG_NAMES if name not in text], [], assumption)

    def test_each_sheet_of_strips_has_the_time_axis(self) -> None:
        self.load("thirty")
        sheets = [sheet for sheet in self.sheets() if "longestred" in sheet]
        self.assertGreater(len(sheets), 1)
        for sheet in sheets:
            self.assertIn("minutesatwork", sheet)

    def test_paper_has_what_is_closed_on_the_screen(self) -> None:
        self.load("awkward")
        self.page.get_by_label("Strips only").check()
        self.assert_printed("longest red", "IN_A_CLOSED_FILE", "pair-2: 1 line")
        expect(self.page.get_by_text("IN_A_CLOSED_FILE")).to_be_hidden()

    def test_paper_says_what_it_leaves_out(self) -> None:
        self.load()
        self.assert_printed("Steps are not printed", "Only the code", "only if it was opened")

    def test_an_open_step_is_printed_whole_and_alone(self) -> None:
        self.open_step("pair-2", 1, "awkward")
        lines = [f"LINE_{number} = 0" for number in range(100)]
        self.assert_printed("pair-2: step 1", "Close it to print", "IN_A_CLOSED_FILE", *lines)
        self.assertNotIn("Retrospective", "".join(self.sheets()))

    def test_flags_cover_no_light_and_none_is_cut_off(self) -> None:
        for room, size in itertools.product(["busy", "thirty"], [PROJECTOR, PHONE]):
            with self.subTest(room=room, size=size):
                self.load(room, size)
                pair = self.pair("pair-01")
                expect(pair.locator(".flag").last).to_contain_text("C✗")
                lowest = max(mark["bottom"] for mark in boxes(pair.locator(".marks > *")))
                self.assertLessEqual(lowest, box(pair.locator(".lights"))["top"] + 0.5)
                flags = boxes(pair.locator(".flag"))
                for flag, following in itertools.pairwise(flags):
                    self.assertLessEqual(flag["right"], following["left"])
                self.assertLessEqual(flags[-1]["right"], box(pair)["right"])

    def test_crowded_flags_count_every_hint(self) -> None:
        self.load("busy", PHONE)
        flags = self.pair("pair-01").locator(".flag")
        expect(flags.last).to_be_visible()
        counts = re.findall(r"H(\d*)", " ".join(flags.all_inner_texts()))
        self.assertEqual(sum(int(count or 1) for count in counts), 3 * 40)

    def test_a_light_shows_its_sign_only_if_that_fits(self) -> None:
        self.load("busy")
        expect(self.pair("pair-01").locator(".lights span").first).to_be_hidden()
        expect(self.pair("pair-02").locator(".lights span").first).to_be_visible()

    def test_the_grid_of_six_pairs_keeps_its_header_in_sight(self) -> None:
        for size in [PROJECTOR, PHONE]:
            self.load("six", size)
            self.page.locator("#mistakes tr").last.evaluate("it => it.scrollIntoView()")
            expect(self.page.locator("thead th").last).to_be_in_viewport(ratio=0.9)

    def test_a_grid_that_is_too_wide_says_so(self) -> None:
        self.load("twelve")
        note = self.page.get_by_text("The grid does not fit")
        expect(note).to_be_hidden()
        self.load("twelve", PHONE)
        expect(note).to_be_visible()

    def test_an_emoji_in_a_turned_name_takes_no_more_room_than_elsewhere(self) -> None:
        self.load("twelve")
        name = self.page.locator("thead span").first
        name.evaluate("(it, name) => it.textContent = name", "a 👩\u200d💻 b")
        turned = box(name)["height"]
        name.evaluate("it => it.style = 'writing-mode: horizontal-tb; white-space: nowrap'")
        self.assertAlmostEqual(turned, box(name)["width"], delta=1)

    def test_a_long_line_keeps_its_indent(self) -> None:
        self.load("awkward")
        line = self.page.locator("#code pre > *", has_text="0x000")
        pieces = line.evaluate("""line => {
            const range = document.createRange();
            range.selectNodeContents(line);
            return [...range.getClientRects()].map(it => it.toJSON());
        }""")
        first_row = [piece for piece in pieces if piece["top"] == pieces[0]["top"]]
        later_rows = [piece for piece in pieces if piece not in first_row]
        self.assertGreater(first_row[-1]["right"], box(line)["right"] - 50)
        self.assertGreater(min(piece["left"] for piece in later_rows), first_row[-1]["left"])
        self.assertEqual(line.text_content(), f"{' ' * 12}0x{'0' * 200}")

    def test_backticks_in_a_belief_mark_code(self) -> None:
        self.load("awkward")
        assumption = self.page.locator(".question > span", has_text="of one's own is always")
        expect(assumption.first.locator("code")).to_have_text(";")
        expect(self.page.locator("#mistakes")).not_to_contain_text("`")

    def test_lines_of_numbers_are_not_drawn_as_a_board(self) -> None:
        self.load("awkward")
        expect(self.page.locator("#slips code").first).to_have_text(r"1\n2,4")

    def test_a_long_answer_says_that_it_was_cut(self) -> None:
        self.open_step("pair-2", 1, "awkward")
        expect(self.viewer.locator("li code").last).to_have_text("I" * 200 + "…")


if __name__ == "__main__":
    unittest.main()
