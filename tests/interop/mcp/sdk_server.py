"""Servers built on the official MCP Python SDK.

With `stdio` as its argument this file is one. Imported, it serves others over HTTP on loopback.
"""

import base64
import secrets
import socket
import sys
import threading
from typing import Annotated, Any

import anyio
import uvicorn
from mcp.server.auth.provider import AccessToken, AuthorizationCode, RefreshToken, construct_redirect_uri
from mcp.server.auth.settings import AuthSettings, ClientRegistrationOptions
from mcp.server.mcpserver import Context, Image, MCPServer
from mcp.server.streamable_http import EventMessage
from mcp.shared.auth import OAuthToken
from mcp.shared.exceptions import MCPError
from pydantic import Field

PICTURE = "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8DwHwAFBQIAX8jx0gAAAABJRU5ErkJggg=="

waiting = threading.Event()
cancelled = threading.Event()


def add(a: int, b: Annotated[int, Field(json_schema_extra={"x-mcp-header": "B"})]) -> int:
    """Adds two numbers."""
    return a + b


def draw() -> Any:
    return Image(data=base64.b64decode(PICTURE), format="png")


def whoami(ctx: Context) -> str:
    headers = ctx.headers or {}
    return f"{ctx.protocol_version} {headers.get('x-team')} {headers.get('authorization')}"


async def wait() -> str:
    waiting.set()
    try:
        await anyio.sleep_forever()
    finally:
        cancelled.set()
    return "never"


async def hang_up(ctx: Context) -> str:
    await ctx.close_sse_stream()
    return "resumed"


async def grow(ctx: Context) -> str:
    ctx.mcp_server.add_tool(add, name="added")
    await ctx.notify_tools_changed()
    if ctx.protocol_version != "2026-07-28":
        await ctx.session.send_tool_list_changed()
    return "grown"


def note(name: str) -> str:
    return f"The note on {name}"


async def refuse_handshakes(ctx: Any, call_next: Any) -> Any:
    if ctx.method == "initialize":
        raise MCPError(-32022, "Unsupported protocol version", {"supported": ["2026-07-28"], "requested": "older"})
    return await call_next(ctx)


def make_server(**options: Any) -> Any:
    server = MCPServer("sdk", log_level="CRITICAL", **options)
    for tool in (add, draw, whoami, wait, hang_up, grow):
        server.add_tool(tool)
    server.resource("note://{name}")(note)
    return server


class Events:
    """Keeps what was sent on each stream, so that a client can come back for it."""

    def __init__(self) -> None:
        self.events: list[tuple[str, Any]] = []

    async def store_event(self, stream_id: str, message: Any) -> str:
        self.events.append((stream_id, message))
        return str(len(self.events) - 1)

    async def replay_events_after(self, last_event_id: str, send_callback: Any) -> str:
        stream = self.events[int(last_event_id)][0]
        for index, (other, message) in enumerate(self.events):
            if index > int(last_event_id) and other == stream and message is not None:
                await send_callback(EventMessage(message, str(index)))
        return stream


class Authority:
    """Approves everybody. The SDK checks the client, its redirect address and PKCE. A refresh token is good once."""

    def __init__(self) -> None:
        self.clients: dict[str, Any] = {}
        self.codes: dict[str, Any] = {}
        self.access: dict[str, Any] = {}
        self.refresh: dict[str, Any] = {}

    async def get_client(self, client_id: str) -> Any:
        return self.clients.get(client_id)

    async def register_client(self, client_info: Any) -> None:
        self.clients[client_info.client_id] = client_info

    async def authorize(self, client: Any, params: Any) -> Any:
        code = secrets.token_hex()
        asked = params.model_dump(exclude={"state"})
        self.codes[code] = AuthorizationCode(code=code, client_id=client.client_id, expires_at=2**40, **asked)
        return construct_redirect_uri(str(params.redirect_uri), code=code, state=params.state)

    async def load_authorization_code(self, client: Any, authorization_code: str) -> Any:
        return self.codes.pop(authorization_code, None)

    async def load_refresh_token(self, client: Any, refresh_token: str) -> Any:
        return self.refresh.pop(refresh_token, None)

    async def load_access_token(self, token: str) -> Any:
        return self.access.get(token)

    async def exchange_authorization_code(self, client: Any, grant: Any, scopes: Any = None) -> Any:
        access, refresh = secrets.token_hex(), secrets.token_hex()
        facts = {"client_id": client.client_id, "scopes": grant.scopes, "resource": grant.resource}
        self.access[access] = AccessToken(token=access, **facts)
        self.refresh[refresh] = RefreshToken(token=refresh, **facts)
        return OAuthToken(access_token=access, refresh_token=refresh, expires_in=3600)

    exchange_refresh_token = exchange_authorization_code


class Host:
    """One port, with one server on it."""

    def __init__(self) -> None:
        self.socket = socket.create_server(("127.0.0.1", 0))
        self.url = f"http://127.0.0.1:{self.socket.getsockname()[1]}"

    def guarded_by(self, authority: Authority) -> Any:
        settings = AuthSettings(
            issuer_url=self.url,
            resource_server_url=self.url + "/mcp",
            validate_token_resource=True,
            required_scopes=["tools"],
            client_registration_options=ClientRegistrationOptions(enabled=True, valid_scopes=["tools"]),
        )
        return make_server(auth=settings, auth_server_provider=authority)

    def serve(self, app: Any) -> None:
        server = uvicorn.Server(uvicorn.Config(app, log_level="critical"))
        threading.Thread(target=server.run, args=([self.socket],), daemon=True).start()


if __name__ == "__main__":
    make_server().run(sys.argv[1])
