// Leafing through the pages: one at full size, and all of them small.

import { ChevronLeft, ChevronRight, RefreshCw } from "lucide-preact";
import { useEffect, useRef, useState } from "preact/hooks";
import { type Params, update, wholeIn } from "../address";
import type { BookOutline, BookSource } from "../engine/api";
import { useCall } from "../engine/hooks";
import { SVG, useObjectUrl } from "../files";
import { Problem } from "../ui/Activity";
import { Button, IconButton } from "../ui/buttons";

interface Props {
  source?: BookSource;
  outline?: BookOutline;
  params: Params;
  onReplace(number: number): void;
}

function PageImage({ book, page, alt }: { book: BookSource; page: number; alt: string }) {
  const drawn = useCall("bookPage", { book, page });
  const url = useObjectUrl(drawn.value, SVG);
  if (drawn.problem) return <Problem message={drawn.problem} />;
  return url ? (
    <img src={url} alt={alt} data-busy={drawn.isBusy || undefined} />
  ) : (
    <span data-busy />
  );
}

/** A page is drawn only while it is in view, since a book may have hundreds. */
function Thumbnail({
  book,
  page,
  isCurrent,
  onClick,
}: {
  book: BookSource;
  page: number;
  isCurrent: boolean;
  onClick(): void;
}) {
  const button = useRef<HTMLButtonElement>(null);
  const [isInView, setInView] = useState(false);
  useEffect(() => {
    const observer = new IntersectionObserver((entries) =>
      setInView(!!entries.at(-1)?.isIntersecting),
    );
    observer.observe(button.current as Element);
    return () => observer.disconnect();
  }, []);
  return (
    <button
      ref={button}
      type="button"
      aria-label={`Page ${page}`}
      aria-current={isCurrent}
      tabIndex={isCurrent ? 0 : -1}
      onClick={onClick}
    >
      <span>{isInView && <PageImage book={book} page={page} alt="" />}</span>
      {page}
    </button>
  );
}

export function Reader({ source, outline, params, onReplace }: Props) {
  if (!source || !outline) return <div class="fit" />;
  const page = wholeIn(params.page, 1, outline.pages, 1);
  const turnTo = (page: number) => update({ page }, { replace: true });
  const puzzles = outline.contents.filter((puzzle) => puzzle.page === page);
  return (
    <div class="reader">
      <div class="fit">
        <PageImage book={source} page={page} alt={`Page ${page}`} />
      </div>
      <div class="toolbar">
        <div class="row">
          <IconButton
            icon={ChevronLeft}
            label="Previous page"
            isUnavailable={page === 1}
            onClick={() => turnTo(page - 1)}
          />
          <b role="status">
            Page {page} of {outline.pages}
          </b>
          <IconButton
            icon={ChevronRight}
            label="Next page"
            isUnavailable={page === outline.pages}
            onClick={() => turnTo(page + 1)}
          />
        </div>
        {puzzles.map(({ number }) => (
          <Button key={number} icon={RefreshCw} onClick={() => onReplace(number)}>
            Replace puzzle {number}
          </Button>
        ))}
      </div>
      <div class="thumbnails" role="group" aria-label="Pages">
        {Array.from({ length: outline.pages }, (_, index) => (
          <Thumbnail
            key={index}
            book={source}
            page={index + 1}
            isCurrent={index + 1 === page}
            onClick={() => turnTo(index + 1)}
          />
        ))}
      </div>
    </div>
  );
}
