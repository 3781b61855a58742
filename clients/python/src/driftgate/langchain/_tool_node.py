from collections.abc import Callable, Sequence
from typing import Any, Unpack

from langchain_core.runnables import RunnableConfig, ensure_config, patch_config
from langchain_core.tools import BaseTool
from langgraph.prebuilt.tool_node import ToolCallRequest, ToolNode

from .._client import AsyncDriftgate, Driftgate
from .._guard.adapter import Adapter
from .._guard.link import finish
from .._guard.options import AdapterOptions
from ._calls import NodeCalls
from ._messages import call_of, messages_of, read

_CALLS = "__driftgate_calls"


class DriftgateToolNode(ToolNode):
    """A `ToolNode` that checks each call and result. With a checkpointer, an `ask` interrupts the run.

        graph.add_node("tools", DriftgateToolNode(tools, client))

    `node_options` are those of `ToolNode`, such as `handle_tool_errors`.
    """

    def __init__(
        self,
        tools: Sequence[BaseTool | Callable[..., Any]],
        /,
        client: Driftgate | AsyncDriftgate,
        *,
        node_options: dict[str, Any] | None = None,
        **options: Unpack[AdapterOptions],
    ) -> None:
        self._adapter = Adapter(client, options)
        super().__init__(
            tools,
            wrap_tool_call=lambda request, handler: finish(_calls_of(request).run(request, handler)),
            awrap_tool_call=lambda request, handler: _calls_of(request).run(request, handler),
            **node_options or {},
        )

    def invoke(self, input: Any, config: RunnableConfig | None = None, **kwargs: Any) -> Any:
        return super().invoke(input, finish(self._review(input, config, blocking=True)), **kwargs)

    async def ainvoke(self, input: Any, config: RunnableConfig | None = None, **kwargs: Any) -> Any:
        return await super().ainvoke(input, await self._review(input, config, blocking=False), **kwargs)

    async def _review(self, given: Any, config: RunnableConfig | None, blocking: bool) -> RunnableConfig:
        """Returns a config that carries the rulings to each call."""
        config = ensure_config(config)
        proposed, _ = self._parse_input(given)
        messages = messages_of(self._extract_state(given, config), self._messages_key)
        transcript = read(messages, self.tools_by_name.values())
        calls = NodeCalls(self._adapter, transcript, blocking, self._messages_key)
        await calls.review([call_of(call) for call in proposed], config)
        return patch_config(config, configurable={_CALLS: calls})


def _calls_of(request: ToolCallRequest) -> NodeCalls:
    calls: NodeCalls = request.runtime.config["configurable"][_CALLS]
    return calls
