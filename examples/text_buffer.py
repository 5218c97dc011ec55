"""A text buffer with line numbers and unlimited undo. Every edit and lookup costs O(log n)."""

from rangekit import FoldList


def count_lines(a, b):
    """A value is a character's code and whether it ends a line. A fold keeps only the count."""
    return 0, a[1] + b[1]


class Buffer:
    def __init__(self):
        self.text = FoldList([], count_lines, identity=(0, 0))
        self.history = []

    def replace(self, start, stop, new):
        self.history.append(self.text.copy())  # O(1): the snapshot shares its storage
        self.text[start:stop] = [(ord(letter), int(letter == "\n")) for letter in new]

    def undo(self):
        self.text = self.history.pop()

    def line_of(self, offset):
        return self.text.fold(0, offset)[1]

    def start_of(self, line):
        if not line:
            return 0
        return min(self.text.max_right(0, lambda run: run[1] < line) + 1, len(self.text))

    def line(self, number):
        letters = self.text[self.start_of(number) : self.start_of(number + 1)]
        return "".join(chr(code) for code, _ in letters).rstrip("\n")


page = Buffer()
page.replace(0, 0, "".join(f"line {i}\n" for i in range(10_000)))
page.replace(page.start_of(2), page.start_of(9000), "cut\n")
print(f"{page.line_of(len(page.text))} lines; then come {page.line(2)!r} and {page.line(3)!r}")
page.undo()
middle = page.line(page.line_of(50_000))
print(f"{page.line_of(len(page.text))} lines; offset 50,000 is in {middle!r}")
