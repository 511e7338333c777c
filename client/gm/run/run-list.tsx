import { boutOf } from "../../../shared/rules/adventure/perils.ts";
import { currentTable } from "../store.ts";

export const RunList = () => (
  <ul>
    {currentTable().joints.map(({ id, encounter }) => (
      <li key={id}>{boutOf(encounter).name}</li>
    ))}
  </ul>
);
