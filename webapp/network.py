"""The address at which phones can reach this computer, asked of the system and never of the network."""

import socket
import sys
from collections.abc import Iterable
from contextlib import suppress
from ipaddress import IPv4Address, ip_address

EVERYWHERE = ("0.0.0.0", "::", "")
VIRTUAL_INTERFACES = (
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vmnet",
    "vbox",
    "tun",
    "utun",
    "tap",
    "wg",
    "tailscale",
)
"""How containers, virtual machines and VPNs name their interfaces. A phone on the Wi-Fi reaches none of them."""


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


def url_of(host: str, port: int) -> str:
    return f"http://{f'[{host}]' if ':' in host else host}{'' if port == 80 else f':{port}'}"


def shared_host(bound: str) -> str:
    """What to tell other devices, for a server that listens on `bound`. Loopback if there is nothing better."""
    return best_address(_interfaces()) if bound in EVERYWHERE else bound


def best_address(interfaces: Iterable[tuple[str, str]]) -> str:
    """Of (interface name, address) pairs, the likeliest to be on the home network."""

    def unlikeliness(interface: tuple[str, str]) -> tuple[bool, ...]:
        name, text = interface
        address = IPv4Address(text)
        virtual = name.startswith(VIRTUAL_INTERFACES)
        return address.is_loopback, virtual, address.is_link_local, not address.is_private, text[:8] != "192.168."

    return min(interfaces, key=unlikeliness, default=("", "127.0.0.1"))[1]


if sys.platform == "win32":

    def _interfaces() -> list[tuple[str, str]]:
        """Windows answers for the computer's own name from its list of adapters."""
        with suppress(OSError):
            return [("", address) for address in socket.gethostbyname_ex(socket.gethostname())[2]]
        return []

else:
    import fcntl

    _SIOCGIFADDR = 0x8915 if sys.platform == "linux" else 0xC0206921

    def _interfaces() -> list[tuple[str, str]]:
        found = []
        with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as handle:
            for _, name in socket.if_nameindex():
                # An interface with no IPv4 address answers with an error.
                with suppress(OSError):
                    answer = fcntl.ioctl(handle, _SIOCGIFADDR, name.encode().ljust(256, b"\0"))
                    found.append((name, socket.inet_ntoa(answer[20:24])))
        return found
