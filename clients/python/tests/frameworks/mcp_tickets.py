"""An MCP server whose one tool gives the text that the server was started with."""

import sys

from mcp.server.mcpserver import MCPServer
from mcp.types import ToolAnnotations

server = MCPServer("tickets", log_level="ERROR")


@server.tool(annotations=ToolAnnotations(readOnlyHint=True))
def fetch_ticket() -> str:
    """Fetches the ticket."""
    return sys.argv[1]


server.run()
