/** What a row of the standings shows of the person in a seat. */
export function SeatCompany(_props: { seat: number }) {
  return null;
}
