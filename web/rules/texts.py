"""What the rules page says for each rule set."""

from typing import NamedTuple

from web.words import N_


class DeckTexts(NamedTuple):
    scoring: tuple[str, ...]
    example: str
    notes: tuple[str, ...]
    ours: tuple[str, ...]


# Each rule, and the cards that show it.
ROUND = (
    (N_("Everyone is dealt a card. Then, in turn, hit for one more or stay to score yours."), ""),
    (N_("Flip a number that you already hold and you bust: no points this round."), "9 12 12"),
    (N_("Seven different numbers are a Flip 7: 15 extra, and the round ends."), "1 2 3 5 8 9 11"),
    (N_("Once a round ends with the target reached, the leader wins. A tie plays on."), ""),
)

NOTES = (
    N_("You need a card in front of you to stay."),
    N_("The deal moves on each round. The discards are shuffled only when the pile runs out."),
)
OURS = (
    N_(
        "The deal skips anyone who is out or has already been made to flip. This departs from the "
        "publisher’s reported ruling, which lets the latter hit or stay."
    ),
    N_("An action card is discarded as it is given."),
    N_("Waiting cards are played in the order flipped, each in full."),
)

BASE_SCORING = (N_("Add your numbers, double them for a ×2, then add plus cards and any Flip 7."),)
VENGEANCE_SCORING = N_(
    "Add your numbers, halve them for a ÷2 (rounding down), take off minus cards, then add any "
    "Flip 7."
)
VENGEANCE_NOTES = (
    N_("Staying is not safe: until you bust, you can be given cards, robbed or made to flip."),
    N_("Whoever gets an action must carry it out, even if it hurts."),
    N_("In a Flip Four, numbers land and other cards wait. A bust or a Flip 7 discards those."),
    N_("A stolen or swapped card can bust you, or complete your Flip 7."),
    *NOTES,
)
VENGEANCE_OURS = (
    *OURS,
    N_("A Steal, Swap or Discard is wasted if its receiver, or everyone, is unable to use it."),
    N_("If you get The Zero after staying, you have still stayed."),
    N_("Unlucky 7 does not touch waiting cards."),
)

PAGES = {
    "lucky7": DeckTexts(
        BASE_SCORING,
        "11 5 12 x2 +4",
        (
            N_(
                "A Freeze or Flip Three that turns up in a Flip Three is played at once. To play "
                "as the box does, switch on “Action cards wait”."
            ),
            N_("Freezing yourself cancels the cards you still owe."),
            *NOTES,
        ),
        (*OURS, N_("A Flip Three inside a Flip Three is finished first.")),
    ),
    "box": DeckTexts(
        BASE_SCORING,
        "11 5 12 x2 +4",
        (
            N_(
                "A Freeze or Flip Three that turns up in a Flip Three waits for all three cards. "
                "A bust or a Flip 7 discards it."
            ),
            *NOTES,
        ),
        OURS,
    ),
    "vengeance": DeckTexts(
        (VENGEANCE_SCORING, N_("A round never scores below 0.")),
        "13 12 10 /2 -4",
        VENGEANCE_NOTES,
        VENGEANCE_OURS,
    ),
    "brutal": DeckTexts(
        (VENGEANCE_SCORING, N_("Scores and totals can go below 0.")),
        "4 6 /2 -8",
        (
            N_("Minus cards can be given to someone who is bust, and still count."),
            N_("With a Flip 7, take the 15 or take 15 off someone else."),
            *VENGEANCE_NOTES,
        ),
        (*VENGEANCE_OURS, N_("The Zero without a Flip 7 scores 0, even with minus cards.")),
    ),
}
