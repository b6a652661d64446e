"""The app: views turn state into HTML, actions turn taps into changes."""
