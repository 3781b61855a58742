const MAIL_ADDRESS = /[\w.+-]+@(?:[\w-]+\.)+[a-z]{2,}/gi;
/** `ubuntu` is the system's own account. The lookbehind spares a web address. */
const HOME_FOLDER = /(?<![\w.])\/home\/(?!ubuntu\b)\w+/g;
/** The runs were measured with this wider pattern, and the texts with the one above. */
const ANY_HOME_FOLDER = /(?<![\w.])\/(home|Users)\/\w[\w.-]*/g;
const IP_ADDRESS = /\b\d{1,3}(?:\.\d{1,3}){3}\b/g;

const GERMAN_PHONE = /(?=(?:\d[ -]?){10})0\d{2,4}(?:[ -]\d{1,5}){2,3}/;
const AMERICAN_PHONE = /(?:\+?\d{1,2}[ .-]?)?(?:\(\d{3}\)[ -]?|\d{3}[ ./-])\d{3}[ .-]\d{4}/;
const LOCAL_PHONE = /\d{3}-\d{4}/;
const PHONE_FORMS = [GERMAN_PHONE, AMERICAN_PHONE, LOCAL_PHONE].map((form) => form.source).join("|");
/** Not inside a longer code, such as a version or a UUID. */
const PHONE_NUMBER = new RegExp(`(?<!\\w|\\w[./-])(?:${PHONE_FORMS})(?!\\d)`, "g");

/** Puts stand-ins for mail addresses, user names in paths and the common forms of phone number. */
export function withoutPersonalDetails(text: string): string {
  return text
    .replace(MAIL_ADDRESS, "person@example.com")
    .replace(HOME_FOLDER, "/home/user")
    .replace(PHONE_NUMBER, "555-0100");
}

export function withoutUserNames(text: string): string {
  return text.replace(ANY_HOME_FOLDER, "/$1/user");
}

/** It takes version numbers of four parts, too. */
export function withoutIpAddresses(text: string): string {
  return text.replace(IP_ADDRESS, "192.0.2.1");
}
