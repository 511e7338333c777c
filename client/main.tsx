import { type ComponentChild, render } from "preact";
import { CodexHost } from "./codex/host.tsx";
import { TitlePage } from "./pages/title-page.tsx";
import { PreferencesHost } from "./preferences/host.tsx";

// The page's security policy forbids generated code. Zod reads this as it loads, with the later pages.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

async function pageFor({ pathname, hash }: Location): Promise<ComponentChild> {
  const [, kind, id = ""] = /^\/(\w+)\/([^/]+)\/?$/.exec(pathname) ?? [];
  const token = hash.slice(1);
  if (kind === "game") {
    const { GamePage } = await import("./pages/game-page.tsx");
    return <GamePage id={id} />;
  }
  if (kind === "join" || kind === "seat") {
    const { JoinPage, SeatPage } = await import("./pages/join-page.tsx");
    return kind === "join" ? <JoinPage id={id} token={token} /> : <SeatPage id={id} token={token} />;
  }
  if (kind === "watch") {
    const { WatchPage } = await import("./watch/watch-page.tsx");
    return <WatchPage id={id} token={token} />;
  }
  if (kind === "replay") {
    const { ReplayPage } = await import("./fable/replay/replay-page.tsx");
    return <ReplayPage id={id} token={token} />;
  }
  if (pathname === "/library") {
    const { LibraryPage } = await import("./gm/library/library-page.tsx");
    return <LibraryPage />;
  }
  if (pathname === "/new") {
    const { CustomGamePage } = await import("./pages/custom-game-page.tsx");
    return <CustomGamePage />;
  }
  return <TitlePage />;
}

// A new link pasted over a dead one differs only in its token, for which a browser loads nothing.
addEventListener("hashchange", () => location.reload());

pageFor(location).then((page) =>
  render(
    [page, <CodexHost key="codex" />, <PreferencesHost key="preferences" />],
    document.getElementById("app") ?? document.body,
  ),
);
