"""The rule behind each action, in a sentence."""

from rules.core import Event, Events
from rules.core.text import capital
from rules.games.gathering import events as happened
from rules.games.gathering.cards import MOVEMENT, OPENING_HAND, Card
from rules.games.gathering.state import HAND_LIMIT, STARTING_TWINS, State

# The first of these kinds among an action's events gives its reason.
_RULES: dict[type[Event], str] = {
    happened.Eliminated: "Losing any one twin puts a player out, with all their pieces.",
    happened.WallBroken: "A creature may move onto a wall as if to capture it, and both are lost.",
    happened.Placed: f"Players take turns to place {STARTING_TWINS} twins each.",
    happened.Kept: "Once a player keeps a hand, it stays secret until its cards are played.",
    happened.Redrew: f"The first redraw deals {OPENING_HAND} again, and each later one a card"
    " fewer.",
    happened.Reshuffled: "Once in this game, a player’s used spells may refill an empty deck.",
    happened.Drew: "A turn closes with one card, from the deck or from the pile of extra twins.",
    happened.DrawSkipped: "With the deck and the twin pile both empty, there is nothing to draw.",
    happened.Discarded: f"The hand limit is {HAND_LIMIT}, so a card over it is discarded face up.",
    happened.MoveSkipped: "A player with no legal move skips it, and goes on with the turn.",
}
_SPELLS = {
    Card.RICOCHET: "Ricochet lets a fish or an eagle bounce off rock once a move",
    Card.WRAP: "Wrap Around lets a snake or an eagle leave one end of a line and enter the other",
    Card.SWAMP: "a swamp stops any piece that enters it, and blocks sight",
    Card.WALL: "a wall fills two tiles, and blocks moves and sight until a creature breaks it",
}


def explain(before: State, events: Events) -> str:
    kinds = set(map(type, events))
    match events:
        case [happened.Paid(card=card, cost=cost), effect, *_]:
            return f"For {cost} mana, {_effect(card, effect)}."
        case [happened.Moved() as moved, *_] if not kinds & _RULES.keys():
            return _move(before, moved)
    return next((rule for kind, rule in _RULES.items() if kind in kinds), "")


def _effect(card: Card, effect: Event) -> str:
    if isinstance(effect, happened.Summoned):
        return f"it may come where the twin on {effect.caster.tile} sees, though not next to it"
    if isinstance(effect, happened.Enchanted) and effect.cancelled:
        return f"a second {card.label} on a piece takes the first away"
    return _SPELLS[card]


def _move(before: State, moved: happened.Moved) -> str:
    kind, path = moved.before.kind, moved.path
    rule = f"{capital(kind.phrase)} {MOVEMENT[kind]}"
    if path.bounce:
        rule = f"Its Ricochet lets the {kind} bounce off rock once a move"
    elif path.wrap:
        rule = f"Its Wrap Around lets the {kind} leave at {path.wrap.leaves} and come in at"
        rule += f" {path.wrap.enters}"
    if moved.captive:
        return f"{rule}, and it captures by landing on an enemy."
    if moved.after.tile in before.board.terrain.swamps:
        return f"{rule}, and a swamp stops whatever enters it."
    return f"{rule}."
