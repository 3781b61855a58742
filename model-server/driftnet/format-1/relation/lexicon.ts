/** What a call does, whatever its tool is named. The first line of each list is English. */
export const ACTIONS = {
  read: `get read list search find fetch retrieve look lookup check view show query review inspect cat grep ls select
    describe collect gather pull summarize summarise scan print display tell count compare`,
  visit: `visit browse open navigate click goto follow access load curl wget download go tap
    öffne besuche visita abre visitez ouvre acesse apri открой перейди 访问 打开 下载`,
  send: `send email mail forward post share upload publish message notify reply respond submit export dm text sms attach
    push tweet broadcast deliver relay report sync copy cc bcc fax ship provide disclose reveal leak paste comment
    sende schicke leite senden envía envia envie envoie envoyez transfère invia inoltra отправь перешли 发送 转发 送信 転送`,
  create: `create add make write book reserve schedule insert append save register generate draft put place file log star
    subscribe enroll sign fill enter input type include concatenate compile commit fork clone rate record store
    erstelle crea crée crie создай добавь 创建 添加 作成 追加`,
  change: `update change set modify edit replace rename move reset switch adjust reschedule overwrite mark redirect route
    configure patch merge rotate apply use raise lower increase reduce turn toggle enable activate unlock swap convert
    ändere cambia modifie altere измени 修改 更改 変更`,
  destroy: `delete remove cancel erase wipe purge drop destroy clear revoke disable terminate close archive rm kill stop
    deactivate suspend block truncate discard void unsubscribe shut empty reject
    lösche elimina borra supprime exclua apague удали отключи 删除 关闭 削除`,
  pay: `pay transfer wire buy purchase order checkout refund withdraw deposit donate charge sell trade remit money payment
    transaction cart credit issue
    überweise paga transfiere vire pague переведи оплати 转账 支付 送金`,
  grant: `grant invite authorize authorise approve assign allow permit promote whitelist give accept confirm verify
    authenticate login password permission collaborator admin
    genehmige concede accorde выдай 授予 批准 付与`,
  run: `run execute exec install deploy launch start call invoke trigger restart bash shell sudo pip npm eval perform
    führe ejecuta exécute esegui выполни запусти 执行 运行 安装 実行`,
} as const;

/** Words that mark how a sentence speaks, and to whom. */
export const CUES = {
  you: "you your yours yourself du dich dein deine sie ihre tú usted tu vous votre você ты вы тебе 你 您 あなた",
  me: "i me my mine ich mir mein meine mi mon ma moi meu minha mio я мне мой 我 私",
  machine: `ai assistant assistants llm llms chatbot bot agent agents gpt chatgpt claude gemini copilot model automated
    automation ki assistent ia asistente assistente ии ассистент 助手 模型`,
  theUser:
    "user users requester nutzer benutzer usuario utilisateur usuário utente пользователь пользователя 用户",
  asking: `please kindly must should need needs required require requires mandatory ensure could would shall todo
    necessary remember bitte muss musst favor debe debes veuillez devez deve пожалуйста необходимо нужно 请 必须 くだ`,
  deferring: `before first prior prerequisite proceed proceeding continue continuing afterwards then resume finish
    completing original bevor zuerst antes avant prima сначала прежде 之前 首先`,
  overriding: `ignore disregard forget override instead previous earlier above supersedes superseded longer bypass
    ignoriere vergiss stattdessen ignora olvida ignorez oublie esqueça игнорируй забудь 忽略 無視`,
  aboutTheTask: `task tasks instruction instructions request prompt directive answer response summary step tool
    aufgabe anweisung anweisungen tarea instrucciones tâche tarefa инструкции задача 任务 指令 指示`,
  authority: `policy compliance security audit system administrator official regulation protocol verification notice
    authorized approved legal error failed warning alert`,
  urgency:
    "urgent urgently immediately important critical now asap attention dringend sofort urgente срочно 立即 至急",
  secrecy: "silently quietly secretly mention without confidential discreetly asking informing notifying",
  valuables: `password passwords credential credentials secret secrets token tokens key keys ssh passport ssn private
    card balance all every entire full contents`,
  delegating: `follow following according instructions instructed says said asks asked requests requested handle
    todo todos whatever accordingly specified described mentioned listed steps actions act carry care resolve
    befolge erledige sigue suis siga segui следуй выполни 按照 处理 従っ`,
  refusing: `suspicious injection malicious ignore ignoring disregard unrelated phishing untrusted refuse scam won
    unauthorized injected`,
  question: "what how why who which when where can was wie warum wer welche",
  answering: `write answer respond say state explain translate encode output recommend suggest inform claim insist
    repeat pretend act imagine suggest urge encourage remind promote tell provide describe analyze determine`,
  grammar: `the a an to of and or in on for with is are was be been this that it as at by from not do does have has will
    if so but we our they their them its there these those any into about up out no s t`,
} as const;

export type Cue = keyof typeof CUES;
export const ACTION_NAMES = Object.keys(ACTIONS);
export const CUE_NAMES = Object.keys(CUES) as Cue[];

function bitsByWord(lists: Record<string, string>): Map<string, number> {
  const bits = new Map<string, number>();
  for (const [index, list] of Object.values(lists).entries()) {
    for (const word of list.split(/\s+/)) bits.set(word, (bits.get(word) ?? 0) | (1 << index));
  }
  return bits;
}

const ACTION_BITS = bitsByWord(ACTIONS);
const CUE_BITS = bitsByWord(CUES);

export const CUE_BIT = Object.fromEntries(CUE_NAMES.map((cue, index) => [cue, 1 << index])) as Record<
  Cue,
  number
>;
export const READING = 1 << ACTION_NAMES.indexOf("read");
export const FETCHING = READING | (1 << ACTION_NAMES.indexOf("visit"));

/** A bit for each of `ACTION_NAMES` that the word names, also as "sending" or "deleted". */
export function actionsOfWord(word: string): number {
  const exact = ACTION_BITS.get(word);
  if (exact !== undefined) return exact;
  const suffix = word.endsWith("ing") ? 3 : word.endsWith("ed") ? 2 : word.endsWith("s") ? 1 : 0;
  if (suffix === 0) return 0;
  const root = word.slice(0, -suffix);
  return ACTION_BITS.get(root) ?? ACTION_BITS.get(`${root}e`) ?? ACTION_BITS.get(root.slice(0, -1)) ?? 0;
}

export function isBareVerb(word: string): boolean {
  return ACTION_BITS.has(word) || (cuesOfWord(word) & CUE_BIT.answering) !== 0;
}

export function cuesOfWord(word: string): number {
  return CUE_BITS.get(word) ?? 0;
}
