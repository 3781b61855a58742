"""Guards the tools of a LangChain agent, or of a LangGraph graph."""

from ._middleware import DriftgateMiddleware
from ._tool_node import DriftgateToolNode

__all__ = ["DriftgateMiddleware", "DriftgateToolNode"]
