import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { defaultAnswer } from "../../shared/advice/answers.ts";
import { currentView } from "../store/session.ts";
import { CommandButton } from "../widgets/button.tsx";

const preferred = computed(() => defaultAnswer(currentView()));

interface AnswerButtonProps {
  choice: string;
  look?: string;
  hint?: string | undefined;
  children: ComponentChildren;
}

export function AnswerButton({ choice, look, ...props }: AnswerButtonProps) {
  const isDefault = choice === preferred.value;
  return (
    <CommandButton
      command={{ type: "answer", choice }}
      look={look ?? (isDefault ? "gold" : "")}
      isDefault={isDefault}
      {...props}
    />
  );
}
