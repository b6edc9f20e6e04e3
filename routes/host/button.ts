// The host's buttons that stand on several pages. Each leads back to the page that it was pressed on.
import type { Handler } from "hono";
import type { MaybeRefusal } from "../../game/refusal.ts";
import type { Env, RequestContext } from "../http/context.ts";
import { wholeNumber } from "../http/fields.ts";
import { hostOnly } from "../http/handlers.ts";
import { html, redirect } from "../http/respond.ts";

export function button(
  act: (request: RequestContext) => MaybeRefusal | void | Promise<MaybeRefusal>,
  goBack = reload,
): Handler<Env> {
  return hostOnly(async (request) => await act(request) ?? goBack(request));
}

/** For pages that hear of the change by their own line. */
export function stay(request: RequestContext): Response {
  return request.isHtmx ? html(request, "") : reload(request);
}

export function reload(request: RequestContext): Response {
  const { referrer, path } = request;
  // These pages may be the answer to a form, which a reload would send again.
  if (referrer?.startsWith("/host/questions")) {
    return redirect(request, referrer.replace(/\/preview$/, ""));
  }
  if (request.isHtmx) return html(request, "", 200, { "hx-refresh": "true" });
  // Without scripts, a page that asks "Are you sure?" stands between, at the form's own address.
  if (referrer?.startsWith(`${path}?`)) {
    const lesson = wholeNumber(request.field("lesson"));
    return redirect(request, `/host/answers${lesson ? `?lesson=${lesson}` : ""}`);
  }
  return redirect(request, referrer ?? "/host");
}
