// Serves the API of guard-cases.json to the tests of a client in another language, and prints its URL.
import { caseApi } from "./case-api.ts";
import { listen } from "./mock-server.ts";

const { url } = await listen(caseApi);
console.log(url);
