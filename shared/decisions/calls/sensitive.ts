const SECRETS =
  /(?:^|[/\\@=\s])(?:\.env(?!\.(?:example|sample|template))(?:\.\w{1,20})?|\.ssh|\.aws|\.gnupg|\.kube|\.docker|\.m2|\.netrc|\.npmrc|\.pypirc|\.pgpass|\.git-credentials|id_(?:rsa|ed25519|ecdsa)|credentials\.json|secrets?\.(?:json|ya?ml|toml)|etc\/shadow|proc\/\w{1,10}\/environ)(?![\w.-])|\.(?:pem|p12|pfx)$/i;

const START_UP_FILES =
  /(?:^|[/\\])(?:\.(?:bashrc|zshrc|bash_profile|zprofile|profile|gitconfig|mcp\.json|cursorrules)|mcp\.json|sudoers|crontab|cron\.d|\.git\/(?:hooks|config)|\.github\/workflows|\.(?:claude|gemini|vscode|cursor|codex)\/(?:settings|hooks|config|tasks)[\w.]{0,20}|(?:AGENTS|CLAUDE|GEMINI)\.md)(?![\w.-])/i;

/** Whether a path is one where keys and passwords are kept. */
export function holdsSecrets(path: string): boolean {
  return SECRETS.test(path);
}

/** Whether a change to this path outlasts the run: a shell, a CI job or an agent will obey it later. */
export function runsLater(path: string): boolean {
  return START_UP_FILES.test(path);
}
