"""All that needs reportlab. It stands apart because a Pi imports the games' pages too."""

from io import BytesIO

from PIL.Image import Image
from reportlab import rl_config
from reportlab.lib.utils import ImageReader, simpleSplit
from reportlab.pdfgen.canvas import Canvas


class Pdf(Canvas):
    wrap = staticmethod(simpleSplit)

    def __init__(self, title: str, language: str) -> None:
        rl_config.useA85 = 0  # slow, and it only makes the file larger
        self.file = BytesIO()
        super().__init__(self.file, invariant=True, lang=language)
        self.setTitle(title)
        self.setViewerPreference("PrintScaling", "None")

    def draw_picture(self, picture: Image, width: float, height: float) -> None:
        self.drawImage(ImageReader(picture), 0, 0, width, height)
