"""Which modules the first screens can do without. The build puts these in a second zip."""

EXTRAS = (
    "lucky7.bots.expert",
    "lucky7.insight",
    "lucky7.night",
    "segno",
    "web.actions.backup",
    "web.actions.coach",
    "web.actions.history",
    "web.actions.link",
    "web.actions.regulars",
    "web.actions.review",
    "web.actions.share",
    "web.browser.sharing",
    "web.night",
    "web.night",
    "web.views.coach",
    "web.views.night",
    "web.views.review",
)


def is_extra(module: str) -> bool:
    return any(module == name or module.startswith(f"{name}.") for name in EXTRAS)
