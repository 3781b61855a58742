// The bundlers load the page's files as text: see wrangler.toml and cli/serve/bundle.ts.
declare module "*.html" {
  const text: string;
  export default text;
}
declare module "*.css" {
  const text: string;
  export default text;
}
declare module "*.browser.js" {
  const text: string;
  export default text;
}
