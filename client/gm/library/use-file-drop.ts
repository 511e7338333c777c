import { useLayoutEffect, useState } from "preact/hooks";

/**
 * Takes files dropped anywhere on the page, and says whether some are held over it. With no `onDrop` they are ignored,
 * where the browser would leave the page for them.
 */
export function useFileDrop(onDrop: ((files: File[]) => void) | null): boolean {
  const [isDragging, setDragging] = useState(false);
  useLayoutEffect(() => {
    const shown = new AbortController();
    const onDrag = (event: DragEvent) => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(onDrop !== null && event.type === "dragover");
      if (event.type === "drop") onDrop?.([...event.dataTransfer.files]);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, onDrag, { signal: shown.signal });
    return () => shown.abort();
  }, [onDrop]);
  return isDragging;
}
