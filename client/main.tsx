import { type ComponentChild, render } from "preact";
import { TitlePage } from "./pages/title-page.tsx";

// The page's security policy forbids generated code. Zod reads this as it loads, with the later pages.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

async function pageFor(path: string): Promise<ComponentChild> {
  const gameId = /^\/game\/([^/]+)$/.exec(path)?.[1];
  if (gameId) {
    const { GamePage } = await import("./pages/game-page.tsx");
    return <GamePage id={gameId} />;
  }
  if (path === "/new") {
    const { CustomGamePage } = await import("./pages/custom-game-page.tsx");
    return <CustomGamePage />;
  }
  return <TitlePage />;
}

pageFor(location.pathname).then((page) => render(page, document.getElementById("app") ?? document.body));
