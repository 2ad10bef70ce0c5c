// Cleans pasted code. Blogs and word processors indent with non-breaking spaces, which Python refuses,
// and which nobody can tell from plain ones.

import { EditorView } from "@codemirror/view";

import { t } from "../texts/index.js";
import { toast } from "../ui/toast.js";

const NON_BREAKING_SPACE = /\u00a0/g;
/** A byte-order mark or a zero-width space. */
const INVISIBLE = /[\ufeff\u200b]/g;

export const cleanPasting = EditorView.clipboardInputFilter.of((pasted) => {
  const cleaned = pasted.replace(NON_BREAKING_SPACE, " ").replace(INVISIBLE, "");
  if (cleaned !== pasted) toast(t.spacesReplaced);
  return cleaned;
});
