import { computed } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { defaultAnswer } from "../../shared/advice/answers.ts";
import { currentView } from "../store/session.ts";
import { QUESTIONS } from "../text/phases.ts";
import { CommandButton } from "../widgets/button.tsx";
import { Icon } from "../widgets/icon.tsx";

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

interface AnswerCardProps {
  id: string;
  name: string;
  text: string;
  kind?: string;
  icon?: string;
}

export const AnswerCard = ({ id, name, text, kind, icon }: AnswerCardProps) => (
  <AnswerButton choice={id} look="card">
    <b>
      {icon && <Icon path={icon} tint="gold" />} {name}{" "}
      {id === preferred.value && <span class="tag">{QUESTIONS.advised}</span>}
    </b>
    {kind && <small class="gilt">{kind}</small>}
    <span class="muted">{text}</span>
  </AnswerButton>
);
