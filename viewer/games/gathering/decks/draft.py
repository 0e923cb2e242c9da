"""A deck in the builder: a field for its name, and one for the count of each card."""

from rules.core.text import quote, tidy, whole_number
from rules.games.gathering.cards import PILE_LIMIT, Card
from rules.games.gathering.decks.deck import DECK_CARDS, Deck, deck_of, size_fault
from rules.games.gathering.decks.lists import DeckList
from viewer.games.gathering.decks.shelf import LONGEST_NAME
from viewer.ui.text_field import TextField


class DeckDraft:
    def __init__(self, name: str, listed: DeckList) -> None:
        self.name = TextField(name, most=LONGEST_NAME)
        self.fields = {it: TextField(str(listed.deck.get(it, 0)), most=4) for it in DECK_CARDS}
        self._notes = listed.notes

    @property
    def title(self) -> str:
        return tidy(self.name.text)

    @property
    def deck(self) -> Deck:
        return deck_of({card: self.count(card) for card in DECK_CARDS})

    @property
    def size(self) -> int:
        return sum(self.deck.values())

    @property
    def listed(self) -> DeckList:
        return DeckList(self.deck, self._notes)

    @property
    def fault(self) -> str | None:
        """Why it cannot be played."""
        for card, field in self.fields.items():
            if self._typed(card) is None:
                return f"{quote(field.text.strip())} is not a count, for {card.label}"
        return size_fault(self.deck)

    def count(self, card: Card) -> int:
        return self._typed(card) or 0

    def can_add(self, card: Card, change: int) -> bool:
        return self.count(card) + change >= 0 and (change < 0 or self.size < PILE_LIMIT)

    def add(self, card: Card, change: int) -> None:
        if self.can_add(card, change):
            self.fields[card].set(str(self.count(card) + change))

    def _typed(self, card: Card) -> int | None:
        count = whole_number(self.fields[card].text.strip() or "0")
        return None if count is None or count < 0 else count
