import { RunList } from "../run/run-list.tsx";
import { RUN } from "../run/words.ts";

export const Conflicts = () => (
  <section class="gm-stack">
    <h3>{RUN.title}</h3>
    <RunList />
  </section>
);
