import { status } from "../store/connection.ts";
import { FRAME } from "../text/frame.ts";
import { Notice } from "./notice.tsx";

export const Loading = () => (
  <Notice title={FRAME.loading}>{status.value.kind === "offline" && <p>{FRAME.offline}</p>}</Notice>
);
