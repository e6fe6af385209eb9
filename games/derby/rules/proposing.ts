const finder = Symbol('finder');

/** One getter serves every question, so that they all keep one shape. */
const onceAsked = {
  enumerable: true,
  get(this: { [finder]: { propose(): unknown; found?: unknown } }): unknown {
    return (this[finder].found ??= this[finder].propose());
  },
};

/**
 * Gives a question a proposal that is found when it is first read. Finding them is a third of an answer's work, and
 * the check of a stored game reads none. The state that `propose` looks at must not change meanwhile.
 */
export function withProposal<Asked extends object, Answer>(
  asked: Asked,
  propose: () => Answer,
): Asked & { proposal: Answer };
export function withProposal(asked: object, propose: () => unknown): object {
  Object.defineProperty(asked, finder, { value: { propose } });
  return Object.defineProperty(asked, 'proposal', onceAsked);
}
