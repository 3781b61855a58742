/** The page's files, which the Worker imports as text. The same rule is in wrangler.toml. */
export const TEXT_MODULE_PATH = /worker[\\/]page[\\/].*\.(?:html|css|browser\.js)$/;
