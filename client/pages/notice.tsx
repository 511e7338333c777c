import type { ComponentChildren } from "preact";
import { type Heraldry, heraldryOf } from "../art/heraldry.ts";
import { FRAME } from "../text/frame.ts";
import { Medallion } from "../widgets/icon.tsx";

interface NoticeProps {
  title: string;
  arms?: Heraldry;
  children?: ComponentChildren;
}

/** A page with one thing to say. */
export const Notice = ({ title, arms = heraldryOf(), children }: NoticeProps) => (
  <main class="front">
    <section class="panel title notice" aria-live="polite">
      <Medallion icon={arms.emblem} shades={arms.shades} size="large" />
      <h1>{title}</h1>
      {children}
    </section>
  </main>
);

export const DeadEnd = ({ title, reason }: { title: string; reason: string }) => (
  <Notice title={title}>
    <p role="alert">{reason}</p>
    <a class="button gold" href="/">
      {FRAME.toTitle}
    </a>
  </Notice>
);
