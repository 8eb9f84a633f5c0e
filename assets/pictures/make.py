#!/usr/bin/env python3
"""Makes the README's pictures by playing the real binary in tmux.

Usage: assets/pictures/make.py [BINARY]
Needs tmux, Pillow and the DejaVu fonts. The binary defaults to target/release/deduce.

tmux gives the screen as text with SGR sequences, the escape codes that set colours and attributes.
This script follows them as a terminal would, and paints each character into a grid of pixels.
"""

import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageColor, ImageDraw, ImageFont

Colour = tuple[int, int, int]

HERE = Path(__file__).resolve().parent
# Terminals, in columns and lines.
USUAL = (80, 24)
LARGE = (132, 41)

# In pixels. A character of this font size fills its cell, so that the lines of boxes join.
CELL_WIDTH = 12
CELL_HEIGHT = 24
FONT_SIZE = 20
MARGIN = 16
# How far below the top of a cell each kind of line is drawn.
LINE_DEPTHS = {"underlined": CELL_HEIGHT - 3, "crossed": CELL_HEIGHT // 2}
# Enough for smooth letters, and a much smaller file than full colour.
COLOURS_IN_FILE = 128

# Seconds for the program to answer a key, and to finish drawing after the last one.
KEY_PAUSE = 0.3
LAST_PAUSE = 0.5

# The first sixteen colours of the palette, which each terminal chooses for itself.
BASIC_COLOURS = """#000000 #cd3131 #0dbc79 #c7b000 #2472c8 #bc3fbc #11a8cd #c8c8c8
                   #666666 #f14c4c #23d18b #f5f543 #3b8eea #d670d6 #29d8eb #ffffff""".split()
DEFAULT_INK = (208, 208, 208)
DEFAULT_PAPER = (28, 28, 28)

# The SGR codes that turn attributes on, and those that turn them off.
ATTRIBUTE_ON = {1: "bold", 2: "dim", 3: "italic", 4: "underlined", 7: "reversed", 9: "crossed"}
ATTRIBUTES_OFF = {22: ["bold", "dim"], 23: ["italic"], 24: ["underlined"], 27: ["reversed"], 29: ["crossed"]}

SGR_OR_CHARACTER = re.compile(r"\x1b\[([0-9;]*)m|(.)")
# In Unicode, the characters that draw boxes start here.
FIRST_BOX_CHARACTER = "─"


def palette_colour(index: int) -> Colour:
    """One of xterm's 256 colours: 16 basic ones, a cube of 6×6×6, and then 24 greys."""
    if index < 16:
        return ImageColor.getrgb(BASIC_COLOURS[index])
    if index < 232:
        levels = (0, 95, 135, 175, 215, 255)
        in_cube = index - 16
        return (levels[in_cube // 36], levels[in_cube // 6 % 6], levels[in_cube % 6])
    grey = 8 + 10 * (index - 232)
    return (grey, grey, grey)


class Style:
    """The colours and attributes that the SGR sequences so far have set."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.ink = DEFAULT_INK
        self.paper = DEFAULT_PAPER
        self.attributes = set()

    def apply(self, sequence: str) -> None:
        """Follows the codes of one sequence, such as `1;38;5;208`."""
        codes = iter(int(code or 0) for code in sequence.split(";"))
        for code in codes:
            if code == 0:
                self.reset()
            elif code in ATTRIBUTE_ON:
                self.attributes.add(ATTRIBUTE_ON[code])
            elif code in ATTRIBUTES_OFF:
                self.attributes.difference_update(ATTRIBUTES_OFF[code])
            elif 30 <= code <= 39 or 90 <= code <= 97:
                self.ink = read_colour(code, codes, DEFAULT_INK)
            elif 40 <= code <= 49 or 100 <= code <= 107:
                self.paper = read_colour(code, codes, DEFAULT_PAPER)

    def shown_colours(self) -> tuple[Colour, Colour]:
        """The ink and the paper, once dimming and reversing are taken into account."""
        ink = self.ink
        if "dim" in self.attributes:
            # A third of the way to the paper's colour.
            ink = tuple((2 * front + back) // 3 for front, back in zip(ink, self.paper))
        if "reversed" in self.attributes:
            return self.paper, ink
        return ink, self.paper


def read_colour(code: int, later_codes, default: Colour) -> Colour:
    """The colour that an SGR code sets. Its last digit says which, for ink and paper alike."""
    last_digit = code % 10
    if last_digit == 9:
        return default
    if last_digit == 8:
        # A 2 follows and then red, green and blue, or a 5 and then an index in the palette.
        if next(later_codes) == 2:
            return (next(later_codes), next(later_codes), next(later_codes))
        return palette_colour(next(later_codes))
    is_bright = code >= 90
    return palette_colour(last_digit + 8 if is_bright else last_digit)


def paint(capture: str, columns: int) -> Image.Image:
    """A picture of what `tmux capture-pane -e` printed."""
    lines = capture.splitlines()
    size = (columns * CELL_WIDTH + 2 * MARGIN, len(lines) * CELL_HEIGHT + 2 * MARGIN)
    image = Image.new("RGB", size, DEFAULT_PAPER)
    draw = ImageDraw.Draw(image)
    regular = ImageFont.truetype("DejaVuSansMono.ttf", FONT_SIZE)
    bold = ImageFont.truetype("DejaVuSansMono-Bold.ttf", FONT_SIZE)
    style = Style()
    for row, line in enumerate(lines):
        left = MARGIN
        top = MARGIN + row * CELL_HEIGHT
        for sequence, character in SGR_OR_CHARACTER.findall(line):
            if not character:
                style.apply(sequence)
                continue
            ink, paper = style.shown_colours()
            right = left + CELL_WIDTH - 1
            draw.rectangle((left, top, right, top + CELL_HEIGHT - 1), paper)
            # The bold font lacks the characters that draw boxes.
            is_bold = "bold" in style.attributes and character < FIRST_BOX_CHARACTER
            draw.text((left, top), character, ink, bold if is_bold else regular)
            for attribute, depth in LINE_DEPTHS.items():
                if attribute in style.attributes:
                    draw.line((left, top + depth, right, top + depth), ink)
            left += CELL_WIDTH
    return image


def play(binary: Path, arguments: list[str], keys: list[str], terminal=USUAL) -> str:
    """The screen after pressing `keys`, in a tmux and a home folder of its own."""
    with tempfile.TemporaryDirectory() as home:
        tmux = ["tmux", "-u", "-f", "/dev/null", "-S", f"{home}/socket"]
        variables = [f"HOME={home}", "TERM=xterm-256color", "COLORTERM=truecolor"]
        program = ["env", "-i", *variables, str(binary), *arguments]
        size = ["-x", str(terminal[0]), "-y", str(terminal[1])]
        subprocess.run([*tmux, "new-session", "-d", *size, *program], check=True)
        for key in keys:
            time.sleep(KEY_PAUSE)
            subprocess.run([*tmux, "send-keys", key], check=True)
        time.sleep(LAST_PAUSE)
        capture = subprocess.check_output([*tmux, "capture-pane", "-e", "-p", "-N"], text=True)
        subprocess.run([*tmux, "send-keys", "q"], check=True)
        # The program saves as it quits, and must be done before its home is removed.
        time.sleep(KEY_PAUSE)
    return capture


def save_picture(name: str, capture: str, terminal=USUAL) -> None:
    paint(capture, terminal[0]).quantize(COLOURS_IN_FILE).save(HERE / f"{name}.png", optimize=True)


def main() -> None:
    default_binary = HERE / "../../target/release/deduce"
    binary = Path(sys.argv[1] if len(sys.argv) > 1 else default_binary).resolve()

    # Three guesses answered, and the fourth half way.
    answers = "Enter 0 Enter 2 Enter 1 Enter 3 Enter 0 Enter 3 Enter Right".split()
    save_picture("guess", play(binary, ["guess", "--seed", "4"], answers))

    # Hints fill some cells, and the last one is left on show.
    hints = ["h"] * 17
    save_picture("sudoku", play(binary, ["sudoku", "--level", "medium", "--seed", "4"], hints))

    # A large terminal of the same proportions, with the cursor on a thermometer.
    thermo = ["sudoku", "--variant", "thermo", "--level", "easy", "--seed", "4"]
    save_picture("thermo", play(binary, thermo, [], LARGE), LARGE)

    # A lesson's example, at the chain's last link.
    save_picture("learn", play(binary, ["learn", "alternating-inference-chain"], ["Enter"] * 5))

    # Hints fill some cells, and the cursor goes to a cage with several combinations.
    killer = ["sudoku", "--variant", "killer", "--level", "hard", "--seed", "1"]
    save_picture("killer", play(binary, killer, ["h"] * 45 + ["Escape", ":11"]))

    # A game of six guesses, some better than others.
    guesses = "1234 Enter 5678 Enter 1590 Enter 2560 Enter 2965 Enter 2956 Enter".split()
    save_picture("review", play(binary, ["guess", "--guesser", "me", "--seed", "4"], guesses))


if __name__ == "__main__":
    main()
