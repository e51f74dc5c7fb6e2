"""Opens the page of `kata review --html` in Chromium. `.ci/run` runs this.

It needs `chromium` on the PATH, the package `playwright`, and the path of `kata` in KATA.
"""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from playwright.sync_api import Browser, expect, sync_playwright

KATA = Path(os.environ["KATA"]).resolve()
# It stands in a name, a note and a line of code, and has to stay text in each.
MARKUP = "<img src=x onerror=alert(1)>&amp;"
CLOSING_TAGS = "</pre></template></script>"
NAME = f"bo {MARKUP}"
QUIET = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
]


def kata(folder: Path, *arguments: str) -> None:
    subprocess.run([KATA, *arguments], cwd=folder, check=True, capture_output=True)


def walk(room: Path, name: str, row: str, answers: list[str]) -> None:
    kata(room, "new", "leap", name, "--language", "python")
    with (room / name / "samples/leap.csv").open("a") as table:
        table.write(row + "\n")
    for answer in answers:
        (room / name / "practice.py").write_text(f"def is_leap(year):\n    return {answer}\n")
        kata(room / name, "status")


def write_page(room: Path) -> Path:
    walk(room, "ann", "2021,false", ["True", "(", "False"])
    walk(room, NAME, f"1900,true,{MARKUP}", [f"False  # {CLOSING_TAGS}{MARKUP}"])
    kata(room, "review", "ann", NAME, "--html", "room.html")
    return room / "room.html"


class PageTest(unittest.TestCase):
    address: str
    browser: Browser

    @classmethod
    def setUpClass(cls) -> None:
        chromium = shutil.which("chromium")
        assert chromium, "install Chromium"
        cls.address = write_page(
            Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        ).as_uri()
        browser = cls.enterClassContext(sync_playwright()).chromium.launch(
            executable_path=chromium,
            args=QUIET,
            # Chromium does not start as root with its sandbox.
            chromium_sandbox=os.geteuid() != 0,
        )
        cls.browser = cls.enterClassContext(browser)

    def setUp(self) -> None:
        self.page = self.enterContext(self.browser.new_page())
        self.requests: list[str] = []
        self.complaints: list[str] = []
        self.page.on("request", lambda request: self.requests.append(request.url))
        self.page.on("console", lambda message: self.complaints.append(message.text))
        self.page.on("pageerror", lambda error: self.complaints.append(error.message))
        self.page.goto(self.address)

    def tearDown(self) -> None:
        self.assertEqual((self.requests, self.complaints), ([self.address], []))

    def test_a_light_opens_its_step_and_the_keys_walk_on(self) -> None:
        viewer = self.page.get_by_role("dialog")
        self.page.get_by_title("Step 1: red").first.click()
        expect(viewer).to_contain_text("ann: step 1 of 3")
        expect(viewer).to_contain_text("2021,false is red: the code answers true")
        for key in ["ArrowRight", "ArrowRight", "ArrowRight"]:
            self.page.keyboard.press(key)
        expect(viewer).to_contain_text("ann: step 3 of 3")
        expect(viewer.locator("del")).to_have_text("return (")
        expect(viewer.locator("ins")).to_have_text("return False")
        self.page.keyboard.press("Escape")
        expect(self.page.locator("#room").get_by_title("Step 3: green")).to_be_focused()
        self.page.keyboard.press("ArrowLeft")
        expect(viewer).to_contain_text("Amber")

    def test_names_notes_and_code_stay_text(self) -> None:
        self.page.locator(".pair").last.get_by_role("button").click()
        viewer = self.page.get_by_role("dialog")
        for text in [f"{NAME}: step 1", f"1900,true,{MARKUP}", CLOSING_TAGS + MARKUP]:
            expect(viewer).to_contain_text(text)
        expect(self.page.locator("img")).to_have_count(0)

    def test_answers_and_the_solution_wait_until_they_are_asked_for(self) -> None:
        for section in ["#mistakes", "#slips"]:
            answer = self.page.locator(f"{section} .answer").first
            expect(answer.locator("p")).to_be_hidden()
            answer.get_by_text("Answer", exact=True).press("Enter")
            expect(answer.locator("p")).to_be_visible()
        code = self.page.locator("#code")
        expect(code).not_to_contain_text("pub fn")
        code.get_by_role("combobox").last.select_option(index=3)
        expect(code.locator("pre")).to_contain_text(["def is_leap", "pub fn is_leap"])

    def test_it_is_no_wider_than_a_phone(self) -> None:
        self.page.set_viewport_size({"width": 360, "height": 740})
        self.assertEqual(self.page.evaluate("document.documentElement.scrollWidth"), 360)


if __name__ == "__main__":
    unittest.main()
