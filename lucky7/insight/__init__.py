"""One model of the chance to win, and the coach and the review that are built on it."""

from lucky7.insight.coach import Advice, advise
from lucky7.insight.model import chances, standing_chances
from lucky7.insight.options import Option
from lucky7.insight.review import Mistake, Point, Review, SeatReview

__all__ = [
    "Advice", "Mistake", "Option", "Point", "Review", "SeatReview", "advise", "chances",
    "standing_chances",
]  # fmt: skip
