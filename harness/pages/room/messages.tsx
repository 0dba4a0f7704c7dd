import { Fragment, type VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ChatView } from "../../serve/live/chat-view.js";
import { Badge } from "../parts.js";
import { Turn } from "../viewer/timeline/conversation.js";
import { formatsIn, words } from "./connection.js";

/** A reader this near the end is taken to be following the chat. */
const NEAR_PX = 40;

interface MessagesProps {
  view: ChatView;
  /** Each new value brings the end of the chat into view. */
  attention: unknown;
  loadEarlier(): Promise<void>;
}

export function Messages({ view: { messages, earlier, you, zone }, attention, loadEarlier }: MessagesProps): VNode {
  const scroller = useRef<HTMLDivElement>(null);
  const [first, last] = [messages[0]?.id, messages.at(-1)?.id];
  const following = useRef(true);
  const fromEnd = useRef(0);
  const [missed, setMissed] = useState(false);
  const box = (): HTMLDivElement => scroller.current as HTMLDivElement;
  const follow = (): void => {
    following.current = true;
    box().scrollTop = box().scrollHeight;
    setMissed(false);
  };
  const onScroll = (): void => {
    const { scrollHeight, scrollTop, clientHeight } = box();
    following.current = scrollHeight - scrollTop - clientHeight < NEAR_PX;
    if (following.current) setMissed(false);
  };
  const onEarlier = (): void => {
    fromEnd.current = box().scrollHeight - box().scrollTop;
    // The notice of an outage says why, if they do not come.
    loadEarlier().catch(() => {});
  };
  // Somebody who has scrolled up to read is left there, also when earlier messages arrive above.
  useLayoutEffect(() => (following.current ? follow() : setMissed(true)), [last]);
  useLayoutEffect(() => {
    if (!following.current) box().scrollTop = box().scrollHeight - fromEnd.current;
  }, [first]);
  useLayoutEffect(follow, [attention]);
  useLayoutEffect(() => {
    // A notice or a phone's keyboard takes room from the chat.
    const resized = new ResizeObserver(() => following.current && follow());
    resized.observe(box());
    return () => resized.disconnect();
  }, []);

  const lines = useMemo(() => {
    const { time, day } = formatsIn(zone);
    const days = messages.map(({ at }) => day(at));
    return messages.map(({ id, at, from, agent, text, refused }, index) => (
      <Fragment key={id}>
        {days[index] !== days[index - 1] && (
          <li class="day" role="none">
            {days[index]}
          </li>
        )}
        <li class={refused ? "refused" : !agent && from === you.name ? "own" : undefined}>
          <time class="time" dateTime={new Date(at).toISOString()}>
            {time(at)}
          </time>{" "}
          <b class={agent ? "who agent" : "who"}>{agent ? `@${from}` : from}</b>{" "}
          {refused && <Badge word="failed" label={words.refused} />}
          <Turn text={text} />
        </li>
      </Fragment>
    ));
  }, [first, last, zone]);

  return (
    <section class="pane talk" aria-label={words.chat}>
      <div class="lines" ref={scroller} onScroll={onScroll}>
        {earlier !== undefined && (
          <button type="button" class="chip" onClick={onEarlier}>
            {words.earlier}
          </button>
        )}
        <ol aria-live="polite" aria-label={words.messages}>
          {lines}
        </ol>
      </div>
      {missed && (
        <button type="button" class="primary newer" onClick={follow}>
          {words.newer}
        </button>
      )}
    </section>
  );
}
