"""`python -m scorer.plates`."""

from pathlib import Path

from PIL import Image

from scorer.plates import new_plate, plate_name, plated_codes

if __name__ == "__main__":
    for code in plated_codes():
        path = Path(__file__).with_name(plate_name(code))
        Image.fromarray(new_plate(code)).save(path, optimize=True)
        print(f"Wrote {path}.")
