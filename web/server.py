"""The socket, the addresses that lead to it, and uvicorn."""

import errno
import socket
from ipaddress import IPv4Address

import uvicorn
from starlette.applications import Starlette

from hortus.games.errors import InputError
from hortus.languages import tr

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
USUAL_PORT = 8765
_SPARE_PORTS = 20
_FAREWELL_SECONDS = 2
_VIRTUAL = ("docker", "br-", "veth", "virbr", "vmnet", "vbox", "tun", "utun", "tailscale")


def listen(host: str, port: int | None) -> socket.socket:
    """With no `port`, the usual one or the next that is free. With 0, any."""
    if port is not None and not 0 <= port < 2**16:
        raise InputError(tr("must be from 0 to {most}", most=2**16 - 1), "--port")
    for number in [*range(USUAL_PORT, USUAL_PORT + _SPARE_PORTS), 0] if port is None else [port]:
        try:
            listener = socket.create_server((host, number), backlog=256)
        except OSError as error:
            is_taken = error.errno == errno.EADDRINUSE
            continue
        # Connections inherit it. Without it, a reply's body waits 40 ms behind its headers.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        return listener
    if is_taken:
        raise InputError(tr("port {port} is in use; choose another", port=number), "--port")
    raise InputError(tr("port {port} cannot be opened; choose another", port=number), "--port")


def network_addresses() -> list[str]:
    """This machine's addresses, with the likeliest for a phone on the same Wi-Fi first."""
    import ifaddr

    found = [
        (adapter.nice_name.lower().startswith(_VIRTUAL), IPv4Address(ip.ip))
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if ip.is_IPv4
    ]
    found.sort(key=lambda one: (one[0], not one[1].is_private, -int(one[1])))
    return [str(ip) for _, ip in found if not (ip.is_loopback or ip.is_link_local)]


class Server(uvicorn.Server):
    """When it is told to stop, its searches give their answers so far."""

    def __init__(self, app: Starlette) -> None:
        config = uvicorn.Config(
            app,
            log_level="error",
            access_log=False,
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=_FAREWELL_SECONDS,
        )
        super().__init__(config)
        self._searches = app.state.searches

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        self._searches.stop_all()
        await super().shutdown(sockets)
