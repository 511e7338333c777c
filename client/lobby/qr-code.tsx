import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { SHARE } from "../text/lobby.ts";

export function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3 }), [text]);
  const path = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : ""))).join("");
  return (
    <svg class="qr-code" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={SHARE.code}>
      <path d={path} />
    </svg>
  );
}
