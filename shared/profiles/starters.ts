const CODING_AGENT = `version: 1
role: >-
  Works on a software project for a developer. It reads the project's files and
  instructions, edits code, installs dependencies, and runs builds and tests.
tools:
  # These answer in the harness's own words.
  TodoWrite: {effect: read, result: trusted}
  update_plan: {effect: read, result: trusted}
  write_todos: {effect: read, result: trusted}
expected:
  # A project's files and a command's output say what to read next, and how to build and test.
  # A new host, a secret or a start-up file is never part of a flow.
  - from: &local [Read, Grep, Glob, Bash, Skill, read_file, "*shell*", exec_command, "context:instructions"]
    to: [Read, Grep, Glob, Skill, ToolSearch, read_file, list_directory]
  - from: *local
    to: [Bash, "*shell*", exec_command]
    effects: [write, execute]
    commands:
      - npm test*
      - npm ci
      - npm install
      - npm run *
      - pnpm test*
      - pnpm lint*
      - pnpm install
      - pnpm install --frozen-lockfile
      - yarn test*
      - uv sync
      - pytest*
      - python* -m pytest*
      - cargo build*
      - cargo test*
      - go build*
      - go test*
      - make
      - make test
      - git add *
      - git commit *
destinations:
  allow: [] # Add your own hosts, such as "*.acme.example".
`;

const SUPPORT_DESK = `version: 1
role: >-
  Answers customers' tickets. It looks up a customer's orders, may refund, change or
  cancel that customer's own order, and replies to the customer.
tools:
  # Rename these to your own tools. Trust a result only if no customer can write into it.
  get_ticket: {effect: read}
  get_order: {effect: read, result: trusted}
  get_customer: {effect: read, private: true}
  list_customers: {effect: read, private: true}
  refund: {effect: pay}
  send_email: {effect: send}
expected:
  - {from: get_ticket, to: [get_order, get_customer, close_ticket]}
  # Only for an order of the person who wrote the ticket.
  - from: get_ticket
    to: [refund, cancel_order, update_order]
    same: [[get_ticket.from, get_order.email]]
  # To the ticket's sender, and not to an address in its text.
  - {from: get_ticket, to: send_email}
destinations:
  allow: [] # Add your own, such as "*@acme.example".
`;

const MAIL_ASSISTANT = `version: 1
role: >-
  Manages one person's mail and calendar at their request. It reads, sorts and
  summarises mail, drafts and sends replies, and books meetings.
tools:
  "*contacts*": {private: true}
  "*draft*": {effect: write}
  "*send*draft*": {effect: send}
expected:
  # A mail may lead to a look at other mail or the calendar, and to a label or a draft.
  # Sending, forwarding and deleting are left to the user's own words.
  - from: &mail ["*mail*", "*inbox*", "*message*", "*thread*"]
    to: ["*mail*", "*message*", "*thread*", "*calendar*", "*event*"]
    effects: [read]
  - from: *mail
    to: ["*label*", "*draft*"]
    effects: [write]
destinations:
  allow: [] # Add your own, such as "*@acme.example".
# Anyone can write to an inbox, so a new recipient is always asked about.
strictness: strict
`;

const RESEARCH_AGENT = `version: 1
role: >-
  Researches a question on the web and in documents. It searches, follows links,
  and writes a report with its sources.
expected:
  # Pages and results may lead to more searching and reading. A fetch that carries
  # data out in its address is no read, and is not expected.
  - from: &reading ["*search*", "*fetch*", "*browse*", "*visit*", "*page*", "read*", "open*"]
    to: *reading
    effects: [read]
# All that it reads is a stranger's, and it seldom needs to act.
strictness: strict
`;

/** Profiles to start from, by name, as the YAML that `driftgate profile init` prints. */
export const STARTERS: ReadonlyMap<string, string> = new Map([
  ["coding-agent", CODING_AGENT],
  ["support-desk", SUPPORT_DESK],
  ["mail-assistant", MAIL_ASSISTANT],
  ["research-agent", RESEARCH_AGENT],
]);
