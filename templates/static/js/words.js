// Numbers and lists as a person would write them.

export const signed = (number) => String(number).replace("-", "−");

export const counted = (count, one, many = `${one}s`) => `${count} ${count === 1 ? one : many}`;

export function listed(items) {
  return items.length > 1 ? `${items.slice(0, -1).join(", ")} and ${items[items.length - 1]}` : items.join("");
}
