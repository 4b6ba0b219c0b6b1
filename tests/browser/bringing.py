"""Stands in for the Worker, which gives the player's files paths and decodes their pictures."""

from itertools import count

from demine.vision.decoding import decode

_numbers = count()


class Bringer:
    def __init__(self, page, folder):
        self.page, self._folder = page, folder

    def files(self, *files, purpose="open", text=""):
        """Each file is its name and its bytes."""
        names = {self._path(data): name for name, data in files}
        self.page.take("files", purpose=purpose, names=names, text=text)

    def text(self, text):
        self.files(text=text)

    def picture(self, data, name="shot.png"):
        self.files((name, data))
        self.decode(data)

    def decode(self, data):
        width, height, colours = decode(data)
        self.answer(size=[width, height], path=self._path(colours))

    def answer(self, **parts):
        self.page.take("picture", ticket=self.page.happened("decode")[-1]["ticket"], **parts)

    def _path(self, data):
        path = self._folder / str(next(_numbers))
        path.write_bytes(data)
        return str(path)
