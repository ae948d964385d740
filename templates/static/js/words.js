// Numbers, lists and verdicts as a person would write them.

export const signed = (number) => String(number).replace("-", "−");

export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

const STATUSES = {
  blank: "Blank sheet",
  unfinished: "Looks unfinished",
  "another-game": "From another game?",
  illegal: "Broken rule",
};

/** A few words for whatever is amiss with a sheet, if anything is. */
export function statusWords(status, questions) {
  return status === "provisional" ? `Provisional: ${counted(questions, "question")}` : STATUSES[status];
}

export const pointsOf = ({ status, score }) => (status === "blank" ? "No score" : `${signed(score.total)} points`);

export function listed(items) {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}` : items.join("");
}
