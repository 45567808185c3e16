// Stands in for a page that cannot be fetched. It stores nothing, so it can never show an old game.
const notice = (heading) => `<!doctype html><html lang="en-AU"><meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1"><meta name="theme-color" content="#17263f">
<title>${heading} · Second Wind</title>
<style>
body{display:grid;place-content:center;min-height:100dvh;margin:0 16px;background:#17263f;color:#f6efdf;font:1.1rem/1.4 system-ui;text-align:center}
main{max-width:20em}h1{margin:0;font-size:min(2rem,11vw);line-height:1.1;text-transform:uppercase}
button{padding:14px 1.5em;border:0;border-radius:10px;background:#f26b1d;color:#17263f;font:inherit;font-weight:700}
</style>
<main><svg width="96" viewBox="10 12 48 40" aria-hidden="true"><path fill="#f26b1d" d="M13 15Q30 27 50 21Q46 32 54 43Q37 37 23 48Q25 29 13 15Z"/></svg>
<h1>${heading}</h1>
<p>Second Wind needs a connection to play. Nothing is lost, and the game will open by itself when the line is back.</p>
<button onclick="location.reload()">Try again</button></main>
<script>setInterval(ononline=()=>fetch("/icon.svg",{cache:"no-store"}).then(()=>location.reload(),()=>{}),4000)</script>`;

addEventListener("install", (event) => {
  skipWaiting();
  // Where it can, the browser sends a move straight out, and does not wake this first.
  event.addRoutes?.({ condition: { urlPattern: "/api/*" }, source: "network" });
});

addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.mode !== "navigate" || new URL(request.url).pathname.startsWith("/api/")) return;
  const standIn = () =>
    new Response(notice(navigator.onLine ? "No connection" : "You're offline"), {
      status: 503,
      headers: { "Content-Type": "text/html" },
    });
  event.respondWith(fetch(request).catch(standIn));
});
