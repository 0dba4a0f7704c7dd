import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { ChatLine } from "../../label/chat.js";

/** An answer seldom repeats the id, so a folded chat keeps this many messages after each of the case's. */
const FOLLOWING = 2;

interface Props {
  chat: ChatLine[];
  /** The selected case, other words for it, and the places of its messages. */
  id: string;
  names: string[];
  about: number[];
  /** The place to scroll to. */
  current: number | undefined;
  folded: boolean;
  unfold(): void;
}

/** Sets off the words that name the case, and the clock times. */
function marked({ text, ids }: ChatLine, id: string, others: string[]): ComponentChildren {
  const names = ids.filter((word) => id.replaceAll("-", "").endsWith(word.replaceAll("-", "")));
  return text.split(/(\d{1,2}[:h]\d\d(?:[ap]m?)?|[\p{L}\d]+(?:-[\p{L}\d]+)*)/iu).map((part) => {
    if ([...names, ...others].includes(part.toUpperCase())) return <mark>{part}</mark>;
    return /^\d{1,2}(?:[:h]\d\d|[ap]m?$)/i.test(part) ? <b>{part}</b> : part;
  });
}

export function Chat({ chat, id, names, about, current, folded, unfold }: Props): VNode {
  const pane = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [element, line] = [pane.current as HTMLElement, pane.current?.querySelector<HTMLElement>(".current")];
    element.scrollTop = line ? line.offsetTop - element.clientHeight * 0.6 : element.scrollHeight;
  }, [id, current, folded]);

  const hits = new Set(about);
  const near = new Set(about.flatMap((place) => Array.from({ length: FOLLOWING + 1 }, (_, after) => place + after)));
  const shown = [...chat.keys()].filter((place) => !folded || hits.size === 0 || near.has(place));
  const gap = (count: number): ComponentChildren =>
    count > 0 && (
      <li class="gap">
        <button type="button" tabIndex={-1} onClick={unfold}>
          {count} more
        </button>
      </li>
    );
  return (
    <section class="chat" aria-label="Chat" ref={pane}>
      <ol>
        {shown.map((place, at) => {
          const [line, above] = [chat[place] as ChatLine, shown[at - 1] ?? -1];
          const classes = [hits.has(place) && "hit", place === current && "current", line.agent && "agent"];
          return [
            gap(place - above - 1),
            line.date !== chat[above]?.date && <li class="day">{line.date}</li>,
            <li class={`line ${classes.filter(Boolean).join(" ")}`}>
              <time>{line.time}</time>
              <p class="said">
                {line.quote && <q title={line.quote}>{line.quote}</q>}
                <b class="who">{line.from}</b> {hits.has(place) ? marked(line, id, names) : line.text}
              </p>
              <small>{line.number && `#${line.number}`}</small>
            </li>,
          ];
        })}
        {gap(chat.length - (shown.at(-1) ?? -1) - 1)}
      </ol>
    </section>
  );
}
