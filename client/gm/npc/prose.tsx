const EMPHASIS = /(\*\*[^*\n]+\*\*|\*[^*\s][^*\n]*\*)/;

/** The game's fonts lack the brackets that sheets put round a formula. */
const withPlainBrackets = (text: string): string => text.replaceAll("【", " [").replaceAll("】", "] ");

/** Sheets use Markdown's bold and italics. All else stays as it was typed. */
export const Prose = ({ text }: { text: string }) => (
  <span class="npc-prose">
    {withPlainBrackets(text)
      .split(EMPHASIS)
      .map((part, index) => {
        if (index % 2 === 0) return part;
        return part.startsWith("**") ? <b key={index}>{part.slice(2, -2)}</b> : <i key={index}>{part.slice(1, -1)}</i>;
      })}
  </span>
);
