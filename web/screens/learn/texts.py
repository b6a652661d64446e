"""What the lessons say."""

from web.words import N_

# For each beat: what has just happened, and what to do. {name} is the other player.
CAPTIONS = {
    "hit": (N_("Each card scores its number."), N_("Tap Hit to flip another.")),
    "duplicate": (N_("The same number twice would lose it all."), N_("Hit again.")),
    "your call": (N_("Stay to keep your 28, or hit for more?"), N_("Your call.")),
    "banked": (N_("You stayed, so those points are yours."), ""),
    "bust": (N_("The same number twice is a bust: no points this round."), ""),
    "round two": (N_("A new round, a new hand."), N_("Tap Hit to flip another.")),
    "push": (N_("There are twelve 12s and eleven 11s, so this is risky."), N_("Hit anyway.")),
    "stay": (N_("There are twelve 12s and eleven 11s, so this is risky."), N_("Tap Stay.")),
    "round three": (N_("Not every card is a number."), N_("Hit and see.")),
    "shielded": (
        N_("{name} made you flip three. Your Second Chance covers one duplicate."),
        N_("Hit again."),
    ),
    "saved": (N_("Saved! Your Second Chance took the second 12 away."), N_("Hit again.")),
    "freeze": (N_("A Freeze ends someone’s round."), N_("Give it to {name}.")),
    "frozen": (N_("{name} is frozen, but keeps the points. It is no bust."), N_("Hit again.")),
    "plus": (N_("A plus card adds its points, and can never bust you."), N_("Hit again.")),
    "double": (N_("×2 doubles your numbers. Plus cards are added after."), N_("Hit again.")),
    "two to go": (N_("Seven different numbers are a Flip 7, worth 15 extra."), N_("Go for it.")),
    "one to go": (N_("In a real game, you would stay by now."), N_("Go for it.")),
    "thirteen": (N_("This deck goes up to 13."), N_("Tap Hit to flip another.")),
    "lucky": (
        N_("Lucky 13 may sit beside a 13. Unlucky 7 clears a hand."),
        N_("Hit again."),
    ),
    "minus": (N_("Minus cards are for giving away."), N_("Give it to {name}.")),
    "more": (N_("{name} has a 12 that would suit you."), N_("Hit and see.")),
    "steal": (N_("A Steal takes one card from another player."), N_("Take the 12.")),
    "stolen": (N_("A stolen card counts like any other."), N_("Hit again.")),
    "zero": (N_("The Zero: you cannot stay, and score 0 without a Flip 7."), N_("Hit again.")),
    "not safe": (N_("{name} has stayed, but nobody is safe here."), N_("Hit and see.")),
    "swap": (N_("A Swap trades any two players’ cards."), N_("Pass on The Zero.")),
    "swapped": (N_("The Zero is {name}’s problem now."), N_("Stay to win.")),
}
