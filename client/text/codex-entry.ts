export interface Entry {
  icon: string;
  name: string;
  text: string;
  facts?: string;
}

export const entry = (icon: string, name: string, text: string, facts?: string): Entry => ({ icon, name, text, facts });
