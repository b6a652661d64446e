"""Reading aloud. A voice that is known to send its text to a server is never used."""

from typing import Any

from js import navigator, window

# Apple lists its joke and robot voices ("Bad News", "Grandpa") among the real ones.
_NOVELTIES = ("com.apple.speech.synthesis.voice.", "com.apple.eloquence.")


def voices() -> list[Any]:
    """The first call may find none, and sets the browser looking."""
    synthesis = getattr(window, "speechSynthesis", None)
    return [voice for voice in synthesis.getVoices() if voice.localService] if synthesis else []


def speak(text: str, language: str) -> bool:
    def tag(voice: Any) -> str:
        return str(voice.lang).lower().replace("_", "-")  # Android writes en_GB

    def merit(voice: Any) -> tuple[bool, ...]:
        real = not str(voice.voiceURI).startswith(_NOVELTIES)
        return real, tag(voice) == str(navigator.language).lower(), bool(voice.default)

    fitting = [v for v in voices() if tag(v).partition("-")[0] == language.partition("-")[0]]
    if not fitting:
        return False
    window.speechSynthesis.cancel()
    if text:
        utterance, voice = window.SpeechSynthesisUtterance.new(text), max(fitting, key=merit)
        utterance.voice, utterance.lang = voice, voice.lang
        window.speechSynthesis.speak(utterance)
    return True
