"""Nova is the `expert`, at the top of the ladder."""

from lucky7.bots.expert import choose, think

__all__ = ["choose", "think"]
