#!/usr/bin/env python3
"""Makes the README's pictures by playing the real binary in tmux.

Usage: assets/pictures/make.py [BINARY]
Needs tmux, Pillow and the DejaVu fonts. The binary defaults to target/release/deduce.
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont

HERE = Path(__file__).resolve().parent
WIDTH, HEIGHT, FONT_SIZE, MARGIN = 12, 24, 20, 16
ANSI = """#000000 #cd3131 #0dbc79 #c7b000 #2472c8 #bc3fbc #11a8cd #c8c8c8
          #666666 #f14c4c #23d18b #f5f543 #3b8eea #d670d6 #29d8eb #ffffff""".split()
ATTRIBUTES = {1: "bold", 2: "dim", 3: "italic", 4: "underlined", 7: "reversed", 9: "crossed"}
ENDS = {22: (1, 2), 23: (3,), 24: (4,), 27: (7,), 29: (9,)}


def colour(index: int) -> tuple:
    if index < 16:
        return ImageColor.getrgb(ANSI[index])
    if index < 232:
        levels = ((index - 16) // 36, (index - 16) // 6 % 6, (index - 16) % 6)
        return tuple(55 + 40 * level if level else 0 for level in levels)
    return (8 + 10 * (index - 232),) * 3


def restyle(style: dict, sequence: str) -> None:
    """Applies the numbers of one SGR sequence."""
    codes = iter(int(code or 0) for code in sequence.split(";"))
    for code in codes:
        side = "ink" if code // 10 in (3, 9) else "paper"
        if code == 0:
            style.clear()
        elif code in ATTRIBUTES:
            style[ATTRIBUTES[code]] = True
        elif code in ENDS:
            for ended in ENDS[code]:
                style.pop(ATTRIBUTES[ended], None)
        elif code in (38, 48):
            next(codes)
            style[side] = colour(next(codes))
        elif code in (39, 49):
            style.pop(side, None)
        elif code // 10 in (3, 4, 9, 10):
            style[side] = colour(code % 10 + (8 if code >= 90 else 0))


def paint(capture: str, columns: int, ink: tuple = colour(252), paper: tuple = colour(234)) -> Image.Image:
    """A picture of what `tmux capture-pane -e` printed."""
    lines = capture.splitlines()
    size = (columns * WIDTH + 2 * MARGIN, len(lines) * HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, paper)
    draw, style = ImageDraw.Draw(image), {}
    fonts = [ImageFont.truetype(f"DejaVuSansMono{face}.ttf", FONT_SIZE) for face in ("", "-Bold")]
    for row, line in enumerate(lines):
        x, y = MARGIN, MARGIN + row * HEIGHT
        for sequence, symbol in re.findall(r"\x1b\[([0-9;]*)m|(.)", line):
            if not symbol:
                restyle(style, sequence)
                continue
            front, back = style.get("ink", ink), style.get("paper", paper)
            if "dim" in style:
                front = tuple((2 * a + b) // 3 for a, b in zip(front, back))
            if "reversed" in style:
                front, back = back, front
            draw.rectangle((x, y, x + WIDTH - 1, y + HEIGHT - 1), back)
            # The bold face has no lines of its own to draw boxes with.
            draw.text((x, y), symbol, front, fonts["bold" in style and symbol < "─"])
            for name, level in (("underlined", HEIGHT - 3), ("crossed", HEIGHT // 2)):
                if name in style:
                    draw.line((x, y + level, x + WIDTH - 1, y + level), front)
            x += WIDTH
    return image


def picture(binary: Path, name: str, arguments: list, keys: list) -> None:
    with tempfile.TemporaryDirectory() as home:
        tmux = ["tmux", "-u", "-f", "/dev/null", "-S", f"{home}/socket"]
        program = ["env", "-i", f"HOME={home}", "TERM=xterm-256color", str(binary), *arguments]
        subprocess.run([*tmux, "new-session", "-d", "-x", "80", "-y", "24", *program], check=True)
        for key in keys:
            time.sleep(0.3)
            subprocess.run([*tmux, "send-keys", key], check=True)
        time.sleep(0.5)
        capture = subprocess.check_output([*tmux, "capture-pane", "-e", "-p", "-N"], text=True)
        subprocess.run([*tmux, "send-keys", "q"], check=True)
        time.sleep(0.3)
    paint(capture, 80).quantize(128).save(HERE / f"{name}.png", optimize=True)


if __name__ == "__main__":
    deduce = Path(sys.argv[1] if len(sys.argv) > 1 else HERE / "../../target/release/deduce").resolve()
    answers = "Enter 0 Enter 2 Enter 1 Enter 3 Enter 0 Enter 3 Enter Right".split()
    picture(deduce, "guess", ["guess", "--seed", "4"], answers)
    picture(deduce, "sudoku", ["sudoku", "--level", "medium", "--seed", "4"], ["h"] * 17)
