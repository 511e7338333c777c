import { chosenHex } from "../../store/screen.ts";
import { CommandButton } from "../../widgets/button.tsx";

/** Sends a party into a site, and puts its card away. */
export const EnterButton = ({ party, site, text }: { party: number; site: number; text: string }) => (
  <CommandButton
    command={{ type: "enter", party, site }}
    look="gold"
    after={() => {
      chosenHex.value = null;
    }}
  >
    {text}
  </CommandButton>
);
