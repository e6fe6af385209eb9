import type { TypedCard } from './entered-cards';

/** A line of the log that has a card. `ahead` is set if that was typed before the camera had seen it. */
interface CardLine {
  line: number;
  ahead: TypedCard | undefined;
}

const mostKept = 30;

/** The cards that undo has taken out of the game. Whatever is entered in their places stands for them, in their order. */
export class UndoneCards {
  private standing: CardLine[] = [];
  private undone: CardLine[] = [];

  /** The card whose place is to be filled now. */
  get next(): { isYetToBeSeen: boolean } | undefined {
    const [first] = this.undone;
    return first && { isYetToBeSeen: first.ahead?.isSeen === false };
  }

  /** A question for a card has been answered, with a card on this line or with none. */
  answered(card?: CardLine): void {
    this.undone.shift();
    if (card) this.standing = [...this.standing, card].slice(-mostKept);
  }

  undoTo(head: number): void {
    this.undone = [...this.standing.filter(({ line }) => line > head), ...this.undone];
    this.standing = this.standing.filter(({ line }) => line <= head);
  }

  redoTo(head: number): void {
    this.standing = [...this.standing, ...this.undone.filter(({ line }) => line <= head)];
    this.undone = this.undone.filter(({ line }) => line > head);
  }
}
