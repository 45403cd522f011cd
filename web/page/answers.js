// What has been entered in a field, and the answer that it makes.
// An entry is the text as typed, or a list of picks. The second 3 in a hand is picked as "3#2".

export const isTime = (field) => field.unit === "seconds" && field.max > 90;

/** The option that a pick means in this field, if any. */
export function optionFor(field, pick) {
  const find = (value) => field.options?.find((option) => option.value === value);
  return find(pick) ?? (field.kind === "one" ? find(pick.replace(/#\d+$/, "")) : undefined);
}

export function entryFor(field, answer) {
  if (field.options) return [answer ?? []].flat();
  if (answer === undefined) return "";
  return isTime(field) ? `${Math.floor(answer / 60)}:${answer % 60}` : String(answer);
}

export const soleOption = (field) => (field.kind === "one" && field.options.length === 1 ? field.options[0] : null);

export const entryIn = (entries, field) =>
  entries[field.name] ?? entryFor(field, field.default ?? soleOption(field)?.value);

export function numberIn(field, entry) {
  if (!isTime(field)) return entry.trim() ? Number(entry) : NaN;
  const [minutes, seconds = 0] = entry.split(":").map(Number);
  return minutes * 60 + seconds;
}

/** Undefined until the entry is one that the box would take. */
export function answerTo(field, entries) {
  const entry = entryIn(entries, field);
  const within = (size) => size >= (field.min ?? 1) && size <= (field.max ?? 1);
  if (field.kind === "text") return within([...entry.trim()].length) ? entry : undefined;
  if (field.kind === "number") {
    const number = numberIn(field, entry);
    return Number.isInteger(number) && within(number) ? number : undefined;
  }
  const values = entry.map((pick) => optionFor(field, pick)?.value);
  if (values.includes(undefined) || !within(values.length)) return undefined;
  return field.kind === "one" ? values[0] : values;
}

/** The fields that are worth asking, given the other entries. */
export const asked = (fields, entries) =>
  fields.filter((field) =>
    Object.entries(field.when ?? {}).every(([name, values]) => {
      const other = fields.find((each) => each.name === name);
      return !other || values.includes(String(answerTo(other, entries)));
    }),
  );

/** Null while any is missing. */
export function answersTo(fields, entries) {
  const answers = asked(fields, entries).map((field) => [field.name, answerTo(field, entries)]);
  return answers.some(([, answer]) => answer === undefined) ? null : Object.fromEntries(answers);
}

/** A pick beyond the most allowed pushes out the oldest. */
export const toggled = (picks, pick, most) =>
  picks.includes(pick) ? picks.filter((each) => each !== pick) : [...picks, pick].slice(-most);
