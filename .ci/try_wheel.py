"""Builds the wheel, installs it away from the checkout, and does the main job with it."""

import json
import os
import socket
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

ROOT = Path(__file__).resolve().parent.parent
BOUNDARY = "rollwright-wheel-check"
OTHER_GAMES = ("the-king-is-dead", "king-idle-ii", "king-arthur", "king-of-home", ROOT / "examples/night-market.toml")


def main() -> None:
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        os.environ["ROLLWRIGHT_DATA"] = str(folder / "kept")
        rollwright = install(folder)
        run(folder, rollwright, "print", "rolling-seas", "-o", "kit.pdf")
        assert (folder / "kit.pdf").read_bytes().startswith(b"%PDF")
        run(folder, rollwright, "simulate", "rolling-seas", "--seed", 1, "--players", 1, "--photos", "-o", "game")
        truth = json.loads((folder / "game/sheet-1/truth.json").read_text())["sheets"][0]["score"]
        command = [rollwright, "score", "game/sheet-1/photo.jpg", "--draws", "game/draws.json", "--json"]
        scored = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        assert (scored.returncode, scored.stderr) == (0, b""), scored.stderr.decode()
        assert json.loads(scored.stdout)["sheets"][0]["score"] == truth
        assert score_through_the_app(folder, rollwright) == truth
        for game in OTHER_GAMES:
            try_game(folder, rollwright, game)
        run(folder, rollwright, "deck", ROOT / "examples/cards.csv", "-o", "deck.pdf")
    print("The wheel prints, simulates, serves and scores.")


def try_game(folder: Path, rollwright: Path, game: object) -> None:
    """Each has files of its own, which the wheel could lack."""
    run(folder, rollwright, "print", game, "-o", "kit.pdf")
    with tempfile.TemporaryDirectory(dir=folder) as played:
        run(folder, rollwright, "simulate", game, "--seed", 1, "--photos", "-o", played)
        (truth,) = json.loads(Path(played, "sheet-1/truth.json").read_text())["sheets"]
        (read,) = json.loads(run(folder, rollwright, "score", Path(played, "sheet-1/photo.jpg"), "--json"))["sheets"]
    assert (read["reading"], read["verdict"]) == (truth["reading"], truth["verdict"]), (game, read)


def install(folder: Path) -> Path:
    run(ROOT, sys.executable, "-m", "build", "--wheel", "--outdir", folder)
    run(folder, sys.executable, "-m", "venv", "venv")
    wheel = next(folder.glob("*.whl"))
    run(folder, folder / "venv/bin/pip", "install", "--quiet", "--no-compile", "-c", ROOT / "constraints.txt", wheel)
    return folder / "venv/bin/rollwright"


def score_through_the_app(folder: Path, rollwright: Path) -> Any:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    command = [rollwright, "serve", "--host", "127.0.0.1", "--port", str(port), "--data", "data", "--no-browser"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.DEVNULL) as server:
        try:
            site = f"http://127.0.0.1:{port}"
            wait_for(port)
            table = json.dumps({"game": "rolling-seas", "players": ["Ana", "Bo"]}).encode()
            assert json.loads(fetch(f"{site}/api/tables", table, "application/json"))["code"].encode() in fetch(
                f"{site}/tv"
            )
            head = f'--{BOUNDARY}\r\nContent-Disposition: form-data; name="photo"; filename="photo.jpg"\r\n\r\n'
            form = head.encode() + (folder / "game/sheet-1/photo.jpg").read_bytes() + f"\r\n--{BOUNDARY}--\r\n".encode()
            report = fetch(f"{site}/api/score", form, f"multipart/form-data; boundary={BOUNDARY}")
            return json.loads(report)["sheets"][0]["score"]
        finally:
            server.terminate()


def wait_for(port: int) -> None:
    for _ in range(300):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", port)) == 0:
                return
        time.sleep(0.2)
    sys.exit("The app did not start.")


def fetch(url: str, body: bytes | None = None, content_type: str = "") -> bytes:
    request = Request(url, body, {"Content-Type": content_type} if body else {})
    with build_opener(ProxyHandler({})).open(request, timeout=120) as answer:
        return answer.read()


def run(folder: Path, *command: object) -> bytes:
    return subprocess.check_output([str(word) for word in command], cwd=folder)


if __name__ == "__main__":
    main()
