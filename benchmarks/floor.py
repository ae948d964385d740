"""The least that any reader must do with a photo: decode it at half size, find the markers and QR, flatten it."""

import cv2
import numpy as np
import zxingcpp

from scorer.ink import PX_PER_MM
from scorer.pixels import Pixels
from sheets.layout import Frame
from sheets.paper import Paper


def floor(jpeg: bytes) -> tuple[list[str], Pixels]:
    """One plain call to a library for each step, at its default settings. Returns the QR's text and the page."""
    grey = cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_REDUCED_GRAYSCALE_2)
    detector = cv2.aruco.ArucoDetector(cv2.aruco.getPredefinedDictionary(cv2.aruco.DICT_4X4_50))
    outlines, numbers, _ = detector.detectMarkers(grey)
    texts = [found.text for found in zxingcpp.read_barcodes(grey, formats=zxingcpp.BarcodeFormat.QRCode)]
    places, page = Frame(Paper.A4).markers, Paper.A4.page
    seen = {number: outline for number, outline in zip(numbers.ravel(), outlines, strict=True) if number in places}
    on_page = np.array([places[number].corners for number in seen]).reshape(-1, 2) * PX_PER_MM
    perspective, _ = cv2.findHomography(np.concatenate(list(seen.values())).reshape(-1, 2), on_page)
    return texts, cv2.warpPerspective(grey, perspective, (int(page.width * PX_PER_MM), int(page.height * PX_PER_MM)))
