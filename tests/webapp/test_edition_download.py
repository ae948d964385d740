from io import BytesIO

from games import files
from tests.webapp.rig import GAME, Host


def test_the_print_pages_download_can_be_changed_uploaded_and_played(client, monkeypatch):
    monkeypatch.setattr(files, "learned", {})
    path = f"/api/editions/{GAME}.toml"
    assert path in client.get(f"/print?game={GAME}").text
    download = client.get(path)
    assert download.headers["Content-Disposition"] == f'attachment; filename="{GAME}.toml"'
    changed = download.data.replace(b"{ provisions = 2 },", b"{ provisions = 7 },")
    edition = client.post("/api/games", data={"file": (BytesIO(changed), "mine.toml")}).json["edition"]
    host = Host(client)
    opened = client.post("/api/tables", json={"game": GAME, "players": ["Ana"], "edition": edition}).json
    host.path, host.token = f"/api/tables/{opened['code']}", opened["host_token"]
    assert host.move(times=2)["state"]["dice"]["rewards"][0]["text"] == "7 provisions"
