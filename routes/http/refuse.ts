import { type Refusal, type RefusalCause, type RefusalCode, REFUSALS } from "../../game/refusal.ts";
import { explainToBot } from "../../views/bots/errors.ts";
import { explain, linkOf } from "../../views/refusal.ts";
import { errorPage, type Page, renderAlert } from "../../views/site/layout.ts";
import { swap } from "../../views/template.ts";
import { html, json, show } from "./respond.ts";
import type { RequestContext } from "./context.ts";

const STATUS_BY_CAUSE: Record<RefusalCause, number> = {
  badJson: 400,
  unidentified: 401,
  forbidden: 403,
  missing: 404,
  wrongMethod: 405,
  stateOfPlay: 409,
  tooLarge: 413,
  badInput: 422,
  tooMany: 429,
  unavailable: 503,
};

const STATUS = new Map<RefusalCode, number>(
  Object.entries(REFUSALS).flatMap(([cause, codes]) =>
    codes.map((code) => [code, STATUS_BY_CAUSE[cause as RefusalCause]] as const)
  ),
);

/** The page that a form was on, to show again with the message where scripts are off. */
export type FormPage = () => { readonly page: Page; readonly path: string };

export function refuse(request: RequestContext, refusal: Refusal, formPage?: FormPage): Response {
  const status = STATUS.get(refusal.code)!;
  const headers = headersFor(status, refusal);
  if (request.isApi) return json(explainToBot(refusal, request.language), status, headers);

  const message = explain(refusal, request.language);
  const link = linkOf(refusal, request.language);
  if (request.isHtmx) {
    return html(request, swap("alert", renderAlert({ message, link })), status, headers);
  }
  if (formPage) {
    const { page, path } = formPage();
    return show(request, page, { status, headers, path, alert: message });
  }
  const { referrer } = request;
  const page = errorPage(message, referrer === "/" ? null : referrer, request.language, link);
  // Being readmitted is the one refusal that ends by itself.
  const refreshSeconds = refusal.code === "removed" ? 5 : undefined;
  return show(request, { ...page, refreshSeconds }, { status, headers, path: "/" });
}

function headersFor(status: number, { code, detail }: Refusal): Record<string, string> {
  if (status === 401) return { "www-authenticate": "Bearer" };
  if (status === 405) return { allow: detail };
  return status === 429 || status === 503 || code === "frozen" ? { "retry-after": "1" } : {};
}
