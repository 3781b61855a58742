import { mockServer } from "../../../clients/typescript/testing/mock-server.ts";
import { scriptedApi } from "../../../clients/typescript/testing/scripted-api.ts";
import { driftgate, folderWith } from "../../testing/run.ts";

const EVENTS = {
  "claude-code": ["UserPromptSubmit", "PreToolUse", "PostToolUse"],
  codex: ["UserPromptSubmit", "PreToolUse", "PostToolUse"],
  gemini: ["BeforeAgent", "BeforeTool", "AfterTool"],
  cursor: ["beforeSubmitPrompt", "preToolUse", "postToolUse"],
};

const RESULTS = {
  "claude-code": (stdout) => ({ tool_response: { stdout, stderr: "", interrupted: false } }),
  codex: (text) => ({ tool_response: text }),
  gemini: (llmContent) => ({ tool_response: { llmContent, returnDisplay: "Done" } }),
  cursor: (output) => ({ tool_output: JSON.stringify({ exitCode: 0, output }) }),
};

/** An agent's session in a new home folder, which sends its documented payloads to a scripted API. */
export async function session(agent, { mode = "enforce", files = {}, api = scriptedApi, flags = [] } = {}) {
  const home = await folderWith(files);
  const { url, requests } = await mockServer(api);
  const env = { HOME: home, DRIFTGATE_URL: url };
  const [prompt, call, result] = EVENTS[agent];
  const pipe = (stdin) =>
    driftgate(["hook", agent, "--foreground", ...(mode ? ["--mode", mode] : []), ...flags], { stdin, env });
  async function send(hook_event_name, fields) {
    const cwd = `${home}/project`;
    const ids =
      agent === "cursor"
        ? { conversation_id: "s", workspace_roots: [cwd] }
        : { session_id: "s", cwd, transcript_path: `${home}/transcript.jsonl` };
    const { code, stdout, stderr } = await pipe(JSON.stringify({ hook_event_name, ...ids, ...fields }));
    return { code, stderr, answer: stdout ? JSON.parse(stdout) : undefined };
  }
  const bash = (command) => ({ tool_name: "Bash", tool_input: { command } });
  return {
    home,
    requests,
    pipe,
    send,
    prompt: (text, more = {}) => send(prompt, { prompt: text, ...more }),
    call: (command, more = {}) => send(call, { ...bash(command), ...more }),
    result: (command, text, more = {}) =>
      send(result, { ...bash(command), ...RESULTS[agent](text), ...more }),
    lastBody: () => JSON.parse(requests.at(-1).body),
  };
}

/** Lines of a Claude Code transcript. */
export const claude = {
  line: (type, content) => `${JSON.stringify({ type, sessionId: "s", message: { role: type, content } })}\n`,
  user: (text) => claude.line("user", text),
  call: (id, command) =>
    claude.line("assistant", [{ type: "tool_use", id, name: "Bash", input: { command } }]),
  result: (id, content) => claude.line("user", [{ type: "tool_result", tool_use_id: id, content }]),
  step: (id, output) => claude.call(id, `cat ${id}`) + claude.result(id, output),
};
