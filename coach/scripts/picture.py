"""Draws docs/watch.svg from what `kata watch` really writes to a terminal.

Usage, on Linux or macOS: python3 coach/scripts/picture.py PATH-OF-KATA > docs/watch.svg
"""

import fcntl
import html
import os
import pty
import re
import struct
import subprocess
import sys
import tempfile
import termios
from dataclasses import dataclass, replace
from pathlib import Path

COLUMNS, ROWS = 76, 20
CELL_WIDTH, CELL_HEIGHT, MARGIN = 9, 19, 12
COLOURS = {0: "#101418", 1: "#d83a3a", 2: "#3fb950", 3: "#e3b341", 7: "#c9d1d9"}
# Each body in turn, and the key to press once the screen has these words.
WALK = [
    ("false", "press n", "n"),
    (None, "expected: `true`", ""),
    ("year %", "AMBER", ""),
    ("year % 4 == 0", "press n", "n"),
    (None, "expected: `false`", ""),
]


@dataclass(frozen=True)
class Pen:
    ink: str = COLOURS[7]
    paper: str | None = None
    is_bold: bool = False

    def after(self, code: int) -> "Pen":
        if code == 1:
            return replace(self, is_bold=True)
        if code == 97:
            return replace(self, ink="#ffffff")
        if code // 10 == 3:
            return replace(self, ink=COLOURS[code % 10])
        if code // 10 == 4:
            return replace(self, paper=COLOURS[code % 10])
        return Pen()


def screen_with(words: str, terminal: int) -> str:
    """The next whole screen that has these words, and is not of a run in progress."""
    output = b""
    while True:
        output += os.read(terminal, 1 << 16)
        screen = output.decode(errors="replace").split("\x1b[1;1H")[-1]
        if words in screen and screen.endswith("quit") and "…" not in screen:
            return screen


def last_screen(kata: str, folder: Path) -> str:
    subprocess.run([kata, "new", "leap", folder], check=True, stdout=subprocess.DEVNULL)
    library = folder / "src/lib.rs"
    stub = library.read_text()
    terminal, side = pty.openpty()
    fcntl.ioctl(side, termios.TIOCSWINSZ, struct.pack("HHHH", ROWS, COLUMNS, 0, 0))
    environment = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    with subprocess.Popen(
        [kata, "watch"],
        cwd=folder,
        env=environment,
        stdin=side,
        stdout=side,
        start_new_session=True,
    ):
        screen = screen_with("RED", terminal)
        for body, words, key in WALK:
            if body:
                library.write_text(stub.replace("todo!()", body))
            screen = screen_with(words, terminal)
            os.write(terminal, key.encode())
        os.write(terminal, b"q")
    return screen


def drawn(text: str, pen: Pen, column: int, row: int) -> str:
    x, y = MARGIN + column * CELL_WIDTH, MARGIN + row * CELL_HEIGHT
    width = len(text) * CELL_WIDTH
    shapes = ""
    if pen.paper:
        size = f'width="{width}" height="{CELL_HEIGHT + 1}"'
        shapes += f'<rect x="{x}" y="{y}" {size} fill="{pen.paper}"/>\n'
    if text.strip():
        weight = "bold" if pen.is_bold else "normal"
        style = f'fill="{pen.ink}" font-weight="{weight}" textLength="{width}"'
        words = html.escape(text).replace(" ", "\u00a0")
        shapes += f'<text x="{x}" y="{y + 14}" {style}>{words}</text>\n'
    return shapes


def as_svg(screen: str) -> str:
    shapes, pen = "", Pen()
    for row, line in enumerate(re.split(r"\x1b\[\d+;1H", screen)):
        column = 0
        for code, command, text in re.findall(r"\x1b\[(\d*)([mK])([^\x1b]*)", line):
            pen = pen.after(int(code or 0)) if command == "m" else pen
            shapes += drawn(text, pen, column, row) if text else ""
            column += len(text)
    width, height = COLUMNS * CELL_WIDTH + 2 * MARGIN, ROWS * CELL_HEIGHT + 2 * MARGIN
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="monospace" font-size="15">\n'
        f'<rect width="100%" height="100%" rx="8" fill="{COLOURS[0]}"/>\n{shapes}</svg>'
    )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        print(as_svg(last_screen(os.path.abspath(sys.argv[1]), Path(scratch))))
